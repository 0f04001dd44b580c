"""What each word can do to a move. A word with no role is never enough to read past."""

from enum import Enum, auto

from dealer.intake.typed.small_talk import SMALL_TALK


class Role(Enum):
    # The parts of a move.
    NAME = auto()
    AMOUNT = auto()
    ORDINAL = auto()
    TERM = auto()  # One of the game's own words.

    # Layout.
    STOP = auto()  # Ends a sentence.
    BREAK = auto()  # Ends an item of a list.
    PAUSE = auto()  # A colon, dash or bracket, which may stand inside an item.
    RULE = auto()  # A line across the page, as above a signature.

    # What carries a move, and changes nothing even right beside it.
    CARRIER = auto()
    VERB = auto()
    LINK = auto()  # Ties an amount to the name after it.
    JOIN = auto()
    COPULA = auto()
    PICTURE = auto()
    GREETING = auto()
    WISH = auto()  # What follows it in its clause is thanks, a hope or a reason.
    RETHINK = auto()  # Harmless, unless it stands between two moves.

    # What leaves a doubt.
    TALK = auto()  # Harmless in a clause of its own.
    UNKNOWN = auto()
    HEDGE = auto()

    # What stops its clause from being a move. Each value finishes "... makes this".
    STATEMENT = "a remark"
    NEGATION = "a negation"
    RETRACTION = "a change of mind"
    CANCELLATION = "a cancellation or a joke"
    CONDITION = "a condition"
    QUESTION = "a question"
    REPORT = "an example, or someone else's move"
    TIME = "a move for another time"
    RANGE = "a range or an alternative"
    REFERENCE = "a reference to something unsaid"


PARTS = frozenset({Role.NAME, Role.AMOUNT, Role.ORDINAL, Role.TERM})
LAYOUT = frozenset({Role.STOP, Role.BREAK, Role.PAUSE, Role.RULE})
DOUBTS = frozenset({Role.TALK, Role.UNKNOWN, Role.HEDGE})
THREATS = frozenset(role for role in Role if isinstance(role.value, str))

# Words are listed without apostrophes.
_WORDS = {
    Role.TALK: SMALL_TALK,
    Role.CARRIER: """
        a an the i ill me my mine myself we our us lets let here heres it this that these just
        please pls plz plox kindly ok okay okey k kk alright alrighty aight right so well um umm uh
        er erm hm hmm hmmm oh ah eh meh ugh welp fine anyway anyways list lists priority priorities
        preference preferences ranked as follows following below with of at in now today tonight
        turn round time new updated revised final amount amounts answer dealer host gm mod sir boss
        chief mate man dude bro buddy friend auctioneer re subject sure yeah yep yup yes ya yea will
        shall gonna wanna do be go going current auction game move action entry number choice
        choices option decision selection official officially formally hereby definitely obviously
        absolutely totally exactly precisely simply only straight flat even down again sealed secret
        secretly private opening initial main primary secondary humble modest cheeky measly small
        little tiny big bold safe solid lucky cool nice clean simple quick whopping whole full easy
        cheap honest proud firm strong sweet tidy grand good old him her from yolo cautious careful
        conservative aggressive brave respectable reasonable generous mere paltry hefty healthy
        decent sensible token symbolic lovely fat juicy crisp neat classic random baby then sum
        value one player name but ahead happily gladly hard instead confirmed locked
    """,
    Role.VERB: """
        bid bids bidding bet bets betting wager wagers wagering stake staking offer offers offering
        put puts putting place placing spend spending pay paying send sending submit submitting
        submission vote votes voting pick picks picking choose choosing select selecting take taking
        make making want try trying target targets targeting order orders throw throwing toss
        tossing chuck slap risk risking play playing give gimme buy buying enter entering lock
        locking cast casting stick sticking goes grab grabbing invest commit allocate gamble mark
        propose purchase log record register confirm confirming set nominate doing rolling roll
    """,
    Role.LINK: "on upon for to towards toward onto",
    Role.JOIN: "and then next also plus finally lastly",
    Role.COPULA: "is are am im its thats",
    Role.GREETING: """
        hi hii hiii hello hey heya heyy hiya howdy yo sup greetings dear morning afternoon evening
        night hola bonjour merci gracias danke ahoy regards sincerely bye cya ciao later laters
        peace lol lool lmao lmfao rofl haha hahaha hah ha heh hehe hehehe muahaha mwahaha gg glhf hf
        xx xxx xoxo woo woohoo yay whee boom bam btw fyi ps tbh ngl
    """,
    Role.WISH: """
        thanks thank thx thanx thnx tks ty tysm tyvm tia ta cheers gl hope hoping hopefully enjoy
        appreciate congrats congratulations because cause cos coz cuz bc since feeling
    """,
    Role.RETHINK: """
        actually sorry sry soz apologies oops whoops edit correction update rather change changing
        changed switch switching amend amending revise updating revising
    """,
    Role.HEDGE: """
        maybe perhaps probably prob probs prolly possibly think guess suppose reckon ish roughly
        approximately approx around about idk dunno leaning likely tentatively provisionally would
        id might like
    """,
    Role.STATEMENT: """
        you youre youll youve your u ur he hes his she shes they theyre their someone somebody
        everyone everybody people has have ive having got was were had been did does seems looks
        sounds feels left owe owes
    """,
    Role.NEGATION: """
        not no nope nah dont never wont cant cannot isnt arent aint wasnt didnt doesnt havent hasnt
        wouldnt shouldnt couldnt nobody none neither nor except without avoid refuse against stop
    """,
    Role.RETRACTION: "wait nevermind nvm scratch scrap typo",
    Role.CANCELLATION: """
        cancel cancelled canceled cancelling ignore disregard forget withdraw withdrawn withdrawing
        retract remove delete drop undo void rescind revoke kidding joking joke jk jks sike psych
        sarcasm liar lie lied lying wrong mistake
    """,
    Role.CONDITION: """
        if unless otherwise else provided providing assuming depending depends whichever whoever
        until till whenever
    """,
    Role.QUESTION: "what whats when whens who whos why which where whether how hows can could may",
    Role.REPORT: """
        said says told tells telling asked asks wrote writes claims claimed heard thinks thought
        wants wanted suggested suggests advised reckons apparently rumour rumor example eg
        hypothetically hypothetical imagine supposing pretend theoretically test testing draft
        should considering considered thinking tempted wondering wonder tell behalf wish almost
        nearly
    """,
    Role.TIME: """
        tomorrow yesterday earlier previously ago eventually soon yet before after monday tuesday
        wednesday thursday friday saturday sunday usually normally always already paid spent won
        lost voted played bought sold passed went
    """,
    Role.RANGE: """
        or either between up over under above least most max maximum min minimum more less higher
        lower whatever anyone anybody tops
    """,
    Role.REFERENCE: """
        same usual previous last rest half double twice triple swap reverse reversed add raise
        increase decrease reduce remaining everything minus times extra another match percent split
        ditto repeat negative outbid every
    """,
}
ROLES = {word: role for role, words in _WORDS.items() for word in words.split()}

_PLACES = "first second third fourth fifth sixth seventh eighth ninth tenth"
ORDINALS = {word: place for place, word in enumerate(_PLACES.split(), 1)}

FIRST_PERSON = frozenset({"i", "ill", "im", "id", "me", "my", "mine", "we", "our", "lets"})
