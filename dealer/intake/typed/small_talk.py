"""Words that can't undo a move from a clause of their own, in any order.

Before adding one, try to build a retraction, a condition or a report out of it and the others.
"""

SMALL_TALK = """
    all guys folks gang team yall there good great awesome lovely best happy glad excited nervous
    scared fun luck wishes welcome very much many really pretty quite too bit lot super kinda
    games day days week weekend work busy late delay delayed slow long running see fingers crossed
    works done get home phone mobile keep keeping enough feeling feel out back things thing stuff
    well start starting starts begin begins strategy plan gut instinct vibes vibe chaos glory
    fortune favours favors brave careful cautious conservative aggressive risky steady low high
    win wins winning winner love loving need needs ready set come bring happens happen goes look
    looking forward results result tough tricky interesting exciting difficult pretty beautiful
    gorgeous ugly broke poor rich expensive pricey steep bargain saving save money cash budget
    worth shot whim hunch favourite favorite personal offence offense business revenge mercy
    hosting organising organizing reminder ping message pm reply rush hurry tired sleepy bed sleep
    dinner lunch coffee train bus school class meeting travelling traveling holiday off away
    heading gotta dash run finally still ever some any them those everywhere hands hand pot
    points lets wow whoa oof yikes phew damn dang hell heck god gods lord omg fingers signed yours
    truly warm kind warmly faithfully care stay safe cheerio end over simple sweet lock
    minority majority side crowd random coin flip flipped dice rolled mood life living dangerously
    art painting piece collection wall mine yours folks friends waters water warming early easy
    making moves time first know knows trust believe deal alone way far by but though however
"""
