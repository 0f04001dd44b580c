"""Words that can't undo a move from a clause of their own, in any order.

Before adding one, try to build a retraction, a condition or a report out of it and the others.
"""

SMALL_TALK = """
    able afford age alive all alone along amazing any anything art asleep awake away awesome awful
    back bad badly bank bargain beautiful bed begin begins believe best better birthday bit blame
    bless blind bored boring brain break breakfast brief brilliant bring broke brutal budget bug bus
    business busy by calculated calm care cash cat catch chance chances chaos charm cheapskate check
    cheerio class clever close coffee coin cold collection come comes coming commute conserve
    conserving cook cooking coward cowardly crossed crowd crowded cute damn dang dangerous
    dangerously dash day days dead deadline deal deep delay delayed deserve deserves dice difficult
    dinner dog done dream drink driving early eating effort end enemy enjoyed enjoying enough ever
    everywhere exam exams excellent excited exciting expensive experience extinct eye eyes face fair
    faith faithfully family fancy fantastic far fast fate favorite favors favourite favours fear
    feel feelers fight fingers finished fire first fishing flight flip flipped folks food football
    forever fortune forward fresh friendly friends fun funny gambling games gang get gets getting
    glad glory god gods gone goodnight gorgeous gotcha gotta great greedy gut guys gym hand hands
    happen happens happy hate headache heading heart heck hectic hell help hero high holiday
    holidays home honestly hosting hot hours house however hunch hungry hunt hurry idea innit
    instinct interesting jazz job keep keeping kid kids kind kinda king know knows laptop late laugh
    lazy learn learning legend life light literally live living long look looking lord lose loser
    losing lot love loving low luck lunch mad madness magic majority many masterpiece math maths
    meeting mental mercy mess message mind minority minute miss mobile modestly moment money mood
    moves much mum nap need needs nerves nervous newbie nightmare noob noted numbers odds off
    offence offense office omg oof open organising organizing other others out pace pain painting
    patience perfect personal phew phone piece ping plan plane players pleasure pm points poor pot
    pray praying pressure pretty pricey prize profit promise pub queen quickly quiet quite race rain
    read ready really received reckless regret relax reminder reply result results revenge rich
    risky roger rolled rookie rough rubbish rules run running rush sad save saving scared scary
    school see sense shift shiny shop shot sick side signal signed silly sleep sleepy slow smart
    snack sneaky some somehow sorted speed spicy splash splurge stakes start starting starts stay
    steady steal steep still stingy strategy stressful stuff style sun super survival survive sus
    suspicious swamped swing tactics tea team terrible them there thing things those though threat
    thrill tight tired too top total tough train traveling travelling tricky trip trouble truly
    trust trusty truth typing ugly understand understood very vibe vibes victory wall wallet warm
    warming warmly waste wasting watch watching water waters way weak weather week weekend weird
    welcome whim whoa wifi wild win winner winning wins wise wishes work works world worry worst
    worth wow write yall yikes yours
"""
