# Your own bet earns you no part.
count_self: false
