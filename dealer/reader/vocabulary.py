"""The English words and set phrases that the reader knows, and what each can do to a move.

Each of the `IDIOMS` starts with two words, since none is tried anywhere else. Before adding a word
or a phrase, try to build a retraction, a condition or a report out of it and the others.
"""

from enum import Enum, auto

from dealer.reader.phrasebook import Phrases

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
    worth wow yall yikes yours
"""
_ALL = "(?: (?:to )?(?:you all|y'all|you|all|every(?:one|body)(?: else)?|guys|folks|there|again))?"
_SENT = "(?:bids?|bets?|lists?|votes?|orders?|moves?|messages?|pms?|dms?|ones?|submission|answer)"
_OLD = "(?:previous|earlier|old|prior|original|other|first)"
_DROP = "(?:ignore|disregard|cancel|scratch|scrap|forget|withdraw|replac(?:e|es|ing)|overrides?)"
_FINE = "(?:ok|okay|alright|all right|fine|allowed|possible|cool|good|clear)"
_CHANGE = "(?:rais|chang|increas|decreas|lower|reduc|bump|upp?|updat|switch|mov|amend|revis|dropp?)"
_START = "(?:off )?(?:small |low |big |high |out )?(?:with|at)"
_ROUND = "(?:round|turn|time|game|week|lot|auction|item|one|painting)"

# The ways to decline, for any game in which one may.
PASSING = r"""
    pass(?:es|ing)?|skip(?:ping)?(?: me)?|fold(?:ing)?|abstain(?:ing)?|declin(?:e|ing)
    (?:sit|sitting|stay|staying|bow|bowing|opt|opting) (?:(?:this|it)(?: one| round| lot)? )?out
    (?:sit|stay|bow|opt)t?(?:ing)? out of this(?: one| round| lot| auction)?
    (?:i'm|i am|count me|leave me|i'll drop|i drop|dropping) out(?: of this(?: one)?)?
    no (?:bet|bid|wager|bills|thanks|thank you|thx|ty|deal|interest)s?|not (?:interested|for me)
    not interested in (?:this|that)(?: [a-z]+)?(?= *(?:$|[.,!\n]))
    not (?:betting|bidding|buying)(?: (?:it|anything|any))?|no,? (?:thanks|thank you)
    (?:i )?(?:won't|will not|don't want to|(?:am |'m )?not (?:going to|gonna)) (?:bet|bid|buy)
    (?:i )?(?:won't|will not) be (?:betting|bidding|buying)|(?:i )?don't want (?:it|this|any)
    too (?:rich|steep|expensive|pricey|much|high) for (?:me|my blood)|not this (?:time|one|round)
    give (?:it|this(?: one)?) a miss|(?:none|nothing) (?:for|from) me|(?:i'll )?leave it
"""

# The ways to stake all that one has, and to stake the most that the rules allow.
_ENDS_A_SUM = r"(?= *(?:$|[^\w ]|(?:on|for|this|please|pls|lol|baby|again)\b(?! (?:this|it)\b)))"
ALL_IN = rf"""
    (?:i'm |i am )?all[ -]?in{_ENDS_A_SUM}|(?:everything|it all|all of it|all|the lot)(?= on )
    (?:(?<=bet )|(?<=bid )|(?<=put ))(?:everything|it all|all of it|the lot)(?: in)?{_ENDS_A_SUM}
    (?:everything|all) i(?: have|'ve got| got)(?: left)?{_ENDS_A_SUM}
    all (?:of )?my (?:money|cash|yen|points|coins|chips|gold|tokens|garnets){_ENDS_A_SUM}
"""
THE_MOST = rf"(?:the )?max(?:imum)?(?: bet| bid| amount| allowed| possible)?{_ENDS_A_SUM}"


class Role(Enum):
    """What a piece of a message does to the move in it."""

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
UNDOING = (Role.RETRACTION, Role.CANCELLATION)
FRAMING = (Role.CONDITION, Role.REPORT, Role.TIME)

# Words are listed without apostrophes.
_WORDS = {
    Role.TALK: SMALL_TALK,
    Role.CARRIER: """
        a an the i ill me my mine myself we our us lets let here heres it this that these just
        please pls plz plox kindly ok okay okey k kk alright alrighty aight right so well um umm uh
        uhh er erm hm hmm hmmm oh ah eh meh ugh welp fine anyway anyways list lists priority
        priorities preference preferences ranked as follows following below with of at in now today
        tonight turn round time new updated revised final amount amounts answer dealer host gm mod
        sir boss chief mate man dude bro buddy friend auctioneer re subject sure yeah yep yup yes ya
        yea will shall gonna wanna do be go going current auction game move action entry number
        choice choices option decision selection official officially formally hereby definitely
        obviously absolutely totally exactly precisely simply only straight flat even down again
        sealed secret secretly private opening initial main primary secondary humble modest cheeky
        measly small little tiny big bold safe solid lucky cool nice clean simple quick whopping
        whole full easy cheap honest proud firm strong sweet tidy grand good old him her from yolo
        cautious careful conservative aggressive brave respectable reasonable generous mere paltry
        hefty healthy decent sensible token symbolic lovely fat juicy crisp neat classic random baby
        then sum value one player name but ahead happily gladly hard instead confirmed locked really
        basically personally mines rnd
    """,
    Role.VERB: """
        bid bids bidding bet bets betting wager wagers wagering stake staking offer offers offering
        put puts putting place placing spend spending pay paying send sending submit submitting
        submission vote votes voting pick picks picking choose choosing select selecting take taking
        make making want try trying target targets targeting order orders throw throwing toss
        tossing chuck slap risk risking play playing give gimme buy buying enter entering lock
        locking cast casting stick sticking goes grab grabbing invest commit allocate gamble mark
        propose purchase log record register confirm confirming set nominate doing rolling roll
        lynch visit visiting request requesting
    """,
    Role.LINK: "on upon for to towards toward onto into",
    Role.JOIN: "and then next also plus finally lastly",
    Role.COPULA: "is are am im its thats",
    Role.GREETING: """
        hi hii hiii hello hey heya heyy hiya howdy yo sup greetings dear morning afternoon evening
        night hola bonjour merci gracias danke ahoy regards sincerely bye cya ciao later laters
        peace lol lool lmao lmfao rofl haha hahaha hah ha heh hehe hehehe muahaha mwahaha gg glhf hf
        wp ggs ggwp
        xx xxx xoxo woo woohoo yay whee boom bam brb afk btw fyi ps tbh ngl
    """,
    Role.WISH: """
        thanks thank thx thanx thnx tks ty tysm tyvm tia ta cheers gl hope hoping hopefully enjoy
        appreciate congrats congratulations because cause cos coz cuz bc since feeling
    """,
    Role.RETHINK: """
        actually sorry sry soz apologies oops whoops edit correction update rather change changing
        changed switch switching amend amending revise updating revising rethink reconsider
    """,
    Role.HEDGE: """
        maybe perhaps probably prob probs prolly possibly think guess suppose reckon ish roughly
        approximately approx around about idk dunno leaning likely tentatively provisionally
        tentative provisional placeholder unofficial unsure undecided would
        id might like
    """,
    Role.STATEMENT: """
        you youre youll youve your u ur he hes his she shes they theyre their someone somebody
        everyone everybody people has have ive having got was were had been did does seems looks
        sounds feels left owe owes hed shed theyd
    """,
    Role.NEGATION: """
        not no nope nah dont never wont cant cannot isnt arent aint wasnt didnt doesnt havent hasnt
        wouldnt shouldnt couldnt nobody none neither nor except without avoid refuse against stop
        avoiding excluding besides barring reject rejecting
    """,
    Role.RETRACTION: "wait nevermind nvm scratch scrap typo",
    Role.CANCELLATION: """
        cancel cancelled canceled cancelling ignore disregard forget withdraw withdrawn withdrawing
        retract remove delete drop undo void rescind revoke kidding joking joke jk jks sike psych
        syke psyche
        sarcasm unvote unvoting liar lie lied lying wrong mistake fake nix belay
    """,
    Role.CONDITION: """
        if unless otherwise else provided providing assuming depending depends whichever whoever
        until till whenever pending contingent conditional conditionally
    """,
    Role.QUESTION: "what whats when whens who whos why which where whether how hows can could may",
    Role.REPORT: """
        said says told tells telling asked asks wrote writes claims claimed heard thinks thought
        wants wanted suggested suggests advised reckons apparently rumour rumor example eg
        hypothetically hypothetical imagine supposing pretend theoretically test testing draft
        should considering considered thinking tempted wondering wonder tell behalf wish almost
        nearly quoting quote write type typed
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
PAST = frozenset({"was", "were", "had", "been", "did", "won", "lost", "went"})

_IDIOMS = {
    Role.VERB: rf"""
        (?:i'd|i would|we'd|would) (?:like|love|prefer)(?: to)?|i wish to|i(?:'ve| have)? decided
        (?:i )?(?:think|guess|reckon|suppose) (?:i'll|i will|i'm (?:going|gonna))
        (?:you can )?(?:put|mark|write|pencil|sign|count|have) me (?:down|in|up)
        (?:i'll|i will|let's) (?:have|say|get)|please accept
        i'm after(?! (?:the|a|you))|i'm in for|in for|i(?:'ve)? got to go with
        (?:put|putting|throw|throwing|toss|chuck|chip|lock|locking) (?:it )?in
        (?:go|going|come|coming) in
        (?:i'll |i'm )drop(?:ping)?(?= [¥$]?\d)|(?:has|have) to be|(?:it's )?gotta be
        (?:can|could|would|will) (?:you|u) (?:please )?(?:put|mark) me (?:down|in)
        (?:can|could|would) (?:you|u) (?:please )?(?:put|bid|place|log|enter|make it)
        (?:start|starting|open|opening|begin|kick)(?: (?:us|it|things|the bidding))? {_START}
        (?:head|heading|headed|moving|off|stay|staying|hide|hiding) (?:to|for|in|into)
        (?:ask|asking) for|(?:head|heading|go|going|move|moving) (?:over|up|back) to(?= the )
        (?:going|go) (?:after|for|with|into)|(?:will|shall) be|sticking (?:with|to)
        {_CHANGE}(?:e|ing)?(?: (?:it|that|mine|you|(?:my |the )?{_SENT}))?(?: up| down)? to
        {_CHANGE}(?:e|ing)?(?: it| (?:my |the )?{_SENT})? from [¥$]?\d+[km]? to
    """,
    Role.CARRIER: rf"""
        (?:this|that) one|(?:it|that) is(?=[.!,\n]|$)|here (?:is|are|goes|we go|you go|it is)
        (?:on|by) my own|as (?:promised|requested)|of course|for (?:sure|real|now|once|the win)
        if (?:you please|possible|i may|you (?:would|could|don't mind))|when you get a chance
        if (?:that's|that is|it's|this is) (?:still )?{_FINE}(?: (?:with|by) you)?
        if (?:it's|i'm|it is) not too late|(?:why|y) not|what the (?:heck|hell)|screw it|sod it
        (?:this )?{_DROP} (?:my |the |any )?{_OLD}(?: {_SENT})?|this replaces (?:it|my {_SENT})
        {_DROP} (?:my|the) last {_SENT}(?=\W+(?:the |my |here's (?:the |my )?)?new\b)|new one(?=:)
        {_DROP} (?:my|the) last (?:message|pm|dm)|instead of (?:my|the) (?:{_OLD}|last) {_SENT}
        in (?:that|this|priority) order|in order of (?:preference|priority)|top (?:pick|choice)
        top (?:target|priority)
        no (?:more|less),? no (?:more|less)|on the (?:nose|dot)
        (?:and )?not a (?:penny|yen|cent|point|chip|coin) more
        (?:out )?of my [¥$]?\d+m?(?= ?(?:points|pts)?(?:[.!,\n]|$| this ))
        (?:for|in|into|to) the pot
        on (?:its|their) own|(?:his|her|their) (?:certificate|cert|head)|it's gonna be|it'll be
        should be (?:enough|plenty|fine)|(?:nothing|none) (?:on|for) the (?:rest|others)
        (?:should|ought to|will) do(?: it| the trick| nicely)|(?:and )?nothing (?:else|more)
        no (?:back-?ups?|other (?:bids|targets))
        (?:to )?get (?:us|things|the ball) (?:going|rolling)
        (?<=[a-z\d] )(?:would|will) (?:you|ya)(?= *(?:$|[.,!\n]))
        on my behalf|just in case(?= *(?:$|[.!\n]))|(?:gets|has) my vote
        (?:and )?that's (?:final|that|my final (?:answer|offer))
        all right|go on|followed by|after that|let's see|keep(?:ing)? it (?:simple|safe|small|low)
        play(?:ing)? (?:it )?safe|to (?:start|begin)(?: with| off)?|for starters|this time around
    """,
    Role.GREETING: rf"""
        (?:hi|hello|hey|heya|hiya|morning|evening|afternoon|night|bye){_ALL}
        (?:happy|merry) (?:new year|christmas|xmas|holidays|easter)
        good (?:morning|afternoon|evening|night|day|game){_ALL}
        (?:best|kind|warm) (?:regards|wishes)
        (?:got|need|have) to (?:go|run|dash)|gotta (?:go|run)
        no (?:problem|worries|rush|hurry|regrets|hard feelings|offen[cs]e|pressure|guts,? no glory)
        (?:can't|cannot) wait|that's (?:all|it)(?: (?:for|from) (?:me|now))?|all the best|take care
        may the (?:best (?:\w+ )?win|odds be ever in (?:my|your|our) favou?r)|here goes nothing
        (?:sorry|apologies|sry),? (?:i'm |it's |this is |for being )?(?:so |a bit |a little )?late
        (?:sorry|apologies|sry) (?:for|about) the (?:delay|wait|late \w+|last.minute \w+)
        well (?:played|done)|(?:good|fair) point|quick (?:question|q)|question(?=:)
        (?:almost|nearly) forgot|just in time|better late than never|last.minute|wish me luck
        fingers crossed|have (?:fun|a (?:good|great|nice|lovely) \w+)|see (?:you|ya)(?: all)?
        (?:see you|see ya|talk|speak|catch you) (?:soon|later|tomorrow|next {_ROUND})
        go big or go home|nothing (?:personal|fancy|crazy|ventured,? nothing gained)|who knows
        (?:let's |we'll |to |and )?see (?:what happens|how (?:it|this|that) goes)
        what could go wrong\??
        how are (?:you|things)(?: doing)?\??|how's (?:it going|things|life)\??|what's up\??
        don't (?:tell anyone|judge me|ask|let me down)|keep (?:it|this) (?:secret|quiet|between us)
        please confirm(?: receipt)?|bring it on|(?:second|third) time(?:'s the charm| lucky)
        (?:please )?don't tell (?!me|you)[a-z]+(?= *(?:$|[^\w ]))
        (?:i )?can't afford (?:any |much )?more
        sent from my [^\n]{{1,30}} using tapatalk|get outlook for \w+|over and out
        sent from my (?:i?phone|ipad|android|mobile|samsung|galaxy|pixel)(?: (?:device|phone))?
        let's (?:go+|do (?:this|it))(?=[.!,\n]|$)|you're welcome
        (?:your (?:move|turn|go)|over to you)(?= *(?:$|[.!)\n]))
    """,
    Role.WISH: rf"""
        (?:good|best of) luck{_ALL}|(?:many )?(?:thanks|thank you|cheers|gl){_ALL}
        thanks a (?:million|lot|bunch|ton)|(?:sorry|apologies|sry) (?:for|about)|i hope
        hope (?:it's|i'm|this is|that's|this isn't) (?:not )?too late|looking forward
        (?:want|curious|just) to see(?: (?:what|how|if))?|(?:sorry|apologies) if
        (?:let's|we'll|we will) see (?:if|whether|what|who|how|where)
    """,
    Role.RETHINK: r"""
        make (?:that|it)|i meant?|on second thoughts?|my bad|change of (?:plans?|heart)
    """,
    Role.TALK: r"""
        (?:so|too|that was|that's|it's|very|getting) close|close (?:one|call|game)
        (?:first|second|third) (?:time|game|try|attempt)|too (?:much|high|low)|at last|at all
        (?:going|off|heading) to (?:bed|sleep|work)|all in all
        i'm (?:an?|so|too|such an?) [a-z]+(?<!liar)(?= ?[.!,)\n]|$)
        (?:the|any) (?:rest|others)(?= do| are| of you)|no one else|not (?:much|a lot)|what a \w+
        (?:every|any)(?:one|body|thing) else|nobody else
        (?:just )?(?:saw|seen|read|noticed) (?:this|it|your \w+)
        will do(?= ?[.!,\n]|$)|got (?:it|your \w+)
    """,
    Role.HEDGE: rf"""
        (?:my \w+|it|dice|die|coin|rng|gut|heart) (?:says|said|tells me|landed on|came up|gave me)
        unless (?:i (?:say|message|change|tell|send|pm)|you hear)|no (?:idea|clue)|oh (?:sure|yeah)
        (?:can|could|may) i (?:please )?(?:get|have|go with|do|put|change(?: my {_SENT})? to)
        (?:can|could) (?:you|u) (?:please )?change(?: my {_SENT})? to|what a (?:bargain|steal)
        (?:sounds|seems|looks|feels|is) (?:about )?(?:good|right|fair|fine|ok|okay|enough|plenty)
        (?:my |the )next {_SENT}|i(?:'ll| will) see your \d+
        i(?:'m| am) thinking(?! (?:of|about))
        let me (?:think|sleep|check|mull|reconsider)|in (?:my|your) dreams
        (?:how|what) about|i'd say|not sure|or so|i can (?:do|go)|(?:kind|sort) of|for the moment
        (?:give me|gimme)(?= (?:\d+|five|ten)\b(?! ?(?:m|on|for)))|is (?:that|this) {_FINE}
    """,
    Role.STATEMENT: r"""
        (?:it|that|this) (?:goes|sells|costs|takes)
    """,
    Role.NEGATION: r"""
        no (?:one|way|chance|comment)|yeah,? right|as if|anything but|anyone but
        instead of|rather than|in place of|oh no|other than|(?:apart|aside|away|far) from|save for
        (?:stay|staying|keep|keeping|get|getting|steer|steering) (?:out|clear) of
    """,
    Role.RETRACTION: rf"""
        (?:scratch|scrap|strike|cancel|ignore|forget|disregard|delete|belay) (?:all )?(?:that|it)
        {_DROP} (?:my|the) (?:last )?{_SENT}|{_DROP} my last|never mind|(?:hold|hang) on
        (?:i )?take (?:that|it) back|(?:i've |i have |i )?changed my mind|no wait|wait no
    """,
    Role.CANCELLATION: r"""
        (?:don't|do not) (?:count|log|submit|enter|use|take|record)|just (?:kidding|joking)
        not (?:really|final|serious|yet|a (?:real )?(?:bid|bet|vote|move))|or not|hold off
        take (?:this|them|those|my \w+) (?:back|out|off|away)|got (?:you|ya)|you wish
    """,
    Role.CONDITION: r"""
        (?:only|but only|even) (?:if|when)|(?:as|so) long as|in case|on condition|subject to
        (?:when|once|should) (?:he|she|they|it|the|someone|i (?:get|have|know))
    """,
    Role.QUESTION: r"""
        (?:tell|remind|show) me|(?:send|give|pm|dm) me my
        let me know(?: (?:if|when|that|how))?|lmk (?:if|when|that|how)
        if (?:that|this|it)[a-z', ]{1,40} (?:let me know|lmk|tell me)(?= *(?:$|[.!)\n]))
        any (?:idea|chance)(?= \w)
        (?:tell|let) (?:him|her|them)(?: know)?|i (?:was )?wonder(?:ing)? (?:if|whether|how|when)
    """,
    Role.REPORT: r"""
        for (?:example|instance)|according to|in theory|let's say i|say i|what if|i bet (?:you|that)
        (?:was|were) (?:going to|gonna)
        (?<![a-z] )(?:say|suppose|assume) (?:the|that|we|there)
    """,
    Role.TIME: rf"""
        (?:next|last|previous|following|another|other|later|future|every|each) {_ROUND}s?
        (?:round|one|turn) after|that (?:round|turn|week)|for then
        from now on|(?:for|until|till) later|used to
        (?:back|brb|there|home|send|sending|it|bet|bid|vote|reply|decide) (?:in|by) (?:a )?\d+
        (?:back|there|home|send(?: it)?|do it|reply|decide) at \d+
    """,
    Role.RANGE: r"""
        at (?:least|most)|up to|on top|(?:no|not) (?:more|less|higher|lower) than|or (?:more|less)
    """,
    Role.REFERENCE: r"""
        all[ -]in|all (?:my|i have|of it)|the lot(?= on)|what's left|as (?:before|usual)
        right to left|(?:bottom|last) to (?:top|first)
    """,
}
IDIOMS = Phrases(_IDIOMS)
