"""The words that surround a move. A word that is on none of these lists refuses the message."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Words that change nothing, even right beside a name or an amount.
FILLER = _words("""
    a an the i i'll ill i'd i'm im me my mine we let's lets here here's heres is are it it's its
    this that bid bids bidding bet bets betting offer offering put putting place placing spend pay
    paying send sending submit submitting submission vote votes voting pick picks choose choosing
    choice choices select take go going goes gonna do make will would like want wanna just please
    pls plz kindly ok okay alright so well um uh hmm list lists target targets priority priorities
    order preference ranked as follows following below be with of at in now today tonight turn round
    time new updated revised final amount answer dealer host gm mod auctioneer re subject think
    guess try sure yeah yep yes
""")

# Words that tie an amount to the name after it.
LINKS = _words("on for to towards onto")

# Words between the items of a list.
JOINS = _words("and then next also plus followed by finally lastly")

# In a clause with no part of a move, whatever follows one of these is small talk.
PLEASANTRIES = _words("""
    hi hii hello hey heya hiya howdy yo greetings dear morning afternoon evening night thanks thank
    thx ty tyvm tia cheers regards sincerely bye luck gl glhf hf gg lol lmao haha hehe sorry
    apologies hope hoping hosting enjoy enjoying fun appreciate appreciated crossed wishes welcome
""")

# Small talk made only of these needs no pleasantry.
SMALL_TALK = _words("""
    you your you're u all everyone everybody folks guys there again good great nice cool awesome
    lovely best happy have had has was were been am very much many really game games day week
    weekend work busy late delay bit little long running see soon later fingers works how this
    that's thats done from us our get got back home phone quick simple easy keep keeping one enough
    feeling lucky wish safe playing here we out
""")

# After the start of a move, these mean that the writer changed their mind half-way.
SECOND_THOUGHTS = _words("actually sorry oops wait edit correction rather instead")

_REASONS = {
    "a negation": """
        not no don't dont never won't wont can't cant cannot isn't didn't doesn't nobody none
        neither nor except without avoid cancel ignore disregard scratch scrap forget nevermind nvm
        withdraw retract remove drop undo kidding joking jk
    """,
    "a condition": """
        if unless otherwise else provided assuming depending depends whichever whoever until but
    """,
    "a range or an alternative": """
        or either between around about roughly approximately approx ish up over under above least
        most max maximum min minimum more less higher lower maybe perhaps probably possibly might
        whatever anyone anybody
    """,
    "a question": """
        what what's whats when who who's why which where whether can could should shall may does
    """,
    "a reference to something unsaid": """
        same previous last rest half double twice triple swap switch reverse reversed change add
        raise increase decrease reduce remaining everything
    """,
}
HEDGES = {word: reason for reason, words in _REASONS.items() for word in words.split()}

_PLACES = "first second third fourth fifth sixth seventh eighth ninth tenth"
ORDINALS = {word: place for place, word in enumerate(_PLACES.split(), 1)}

# Set phrases whose words would otherwise look like part of a move, or like a hedge.
IDIOMS = (
    r"(?:this|that) one|no (?:problem|worries|rush|hurry)|can'?t wait"
    r"|(?:good|best of) luck to (?:you )?all"
    r"|(?<=hi )all|(?<=hello )all|(?<=hey )all|(?<=luck )all|(?<=thanks )all"
    r"|that'?s all|all the best"
    r"|(?:for the |at the )?last.minute|may the best (?:\w+ )?win"
    r"|here goes nothing|(?:so|too|that was) close|put me down"
    r"|p\.?s\.?|sent from my [^\n]{1,30} using tapatalk|sent from my (?:i?phone|ipad|android)"
)
