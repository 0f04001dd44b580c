"""Set phrases, whose role is not that of their words. One pattern a line; the longest match wins.

Each starts with two words, since none is tried anywhere else.
"""

from dealer.intake.typed.phrases import Phrases
from dealer.intake.typed.vocabulary import Role

_ALL = "(?: (?:to )?(?:you all|y'all|you|all|every(?:one|body)(?: else)?|guys|folks|there|again))?"
_SENT = "(?:bids?|bets?|lists?|votes?|orders?|moves?|messages?|pms?|dms?|ones?|submission|answer)"
_OLD = "(?:previous|earlier|old|prior|original|other|first)"
_DROP = "(?:ignore|disregard|cancel|scratch|scrap|forget|withdraw|replac(?:e|es|ing)|overrides?)"
_FINE = "(?:ok|okay|alright|all right|fine|allowed|possible|cool|good|clear)"
_CHANGE = "(?:rais|chang|increas|decreas|lower|reduc|bump|upp?|updat|switch|mov|amend|revis|dropp?)"
_START = "(?:off )?(?:small |low |big |high |out )?(?:with|at)"
_ROUND = "(?:round|turn|time|game|week|lot|auction|item|one|painting)"

_IDIOMS = {
    Role.VERB: rf"""
        (?:i'd|i would|we'd|would) (?:like|love|prefer)(?: to)?|i wish to|i(?:'ve| have)? decided
        (?:i )?(?:think|guess|reckon|suppose) (?:i'll|i will|i'm (?:going|gonna))
        (?:you can )?(?:put|mark|write|pencil|sign|count|have) me (?:down|in|up)
        (?:i'll|i will|let's) (?:have|say|get)|please accept
        i'm in for|in for|i(?:'ve)? got to go with
        (?:put|putting|throw|throwing|toss|chuck|chip|lock|locking) (?:it )?in
        (?:go|going|come|coming) in
        (?:i'll |i'm )drop(?:ping)?(?= [¥$]?\d)|(?:has|have) to be|(?:it's )?gotta be
        (?:can|could|would|will) (?:you|u) (?:please )?(?:put|mark) me (?:down|in)
        (?:can|could|would) (?:you|u) (?:please )?(?:put|bid|place|log|enter|make it)
        (?:start|starting|open|opening|begin|kick)(?: (?:us|it|things|the bidding))? {_START}
        (?:going|go) (?:after|for|with)|(?:will|shall) be|sticking (?:with|to)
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
        {_DROP} (?:my|the) last (?:message|pm|dm)|instead of (?:my|the) (?:{_OLD}|last) {_SENT}
        in (?:that|this|priority) order|in order of (?:preference|priority)|top (?:pick|choice)
        no (?:more|less),? no (?:more|less)|not a (?:penny|yen|cent) more|on the (?:nose|dot)
        (?:out )?of my [¥$]?\d+m?(?= ?(?:points|pts)?(?:[.!,\n]|$))|(?:for|in|into|to) the pot
        on (?:its|their) own|(?:his|her|their) (?:certificate|cert|head)|it's gonna be|it'll be
        (?:should|ought to|will) do(?: it| the trick| nicely)|(?:and )?nothing (?:else|more)
        no (?:back-?ups?|other (?:bids|targets))
        (?:to )?get (?:us|things|the ball) (?:going|rolling)
        all right|go on|followed by|after that|let's see|keep(?:ing)? it (?:simple|safe|small|low)
        play(?:ing)? (?:it )?safe|to (?:start|begin)(?: with| off)?|for starters|this time around
    """,
    Role.GREETING: rf"""
        (?:hi|hello|hey|heya|hiya|morning|evening|afternoon|night|bye){_ALL}
        good (?:morning|afternoon|evening|night|day|game){_ALL}
        (?:best|kind|warm) (?:regards|wishes)
        (?:got|need|have) to (?:go|run|dash)|gotta (?:go|run)
        no (?:problem|worries|rush|hurry|regrets|hard feelings|offen[cs]e|pressure|guts,? no glory)
        (?:can't|cannot) wait|that's (?:all|it)(?: (?:for|from) (?:me|now))?|all the best|take care
        may the (?:best (?:\w+ )?win|odds be ever in (?:my|your|our) favou?r)|here goes nothing
        (?:sorry|apologies|sry),? (?:i'm |it's |this is |for being )?(?:so |a bit |a little )?late
        (?:sorry|apologies|sry) (?:for|about) the (?:delay|wait|late \w+|last.minute \w+)
        (?:almost|nearly) forgot|just in time|better late than never|last.minute|wish me luck
        fingers crossed|have (?:fun|a (?:good|great|nice|lovely) \w+)|see (?:you|ya)(?: all)?
        (?:see you|see ya|talk|speak|catch you) (?:soon|later|tomorrow|next {_ROUND})
        go big or go home|nothing (?:personal|fancy|crazy|ventured,? nothing gained)|who knows
        (?:let's |we'll |to |and )?see (?:what happens|how (?:it|this|that) goes)
        what could go wrong\??
        how are (?:you|things)(?: doing)?\??|how's (?:it going|things|life)\??|what's up\??
        don't (?:tell anyone|judge me|ask|let me down)|keep (?:it|this) (?:secret|quiet|between us)
        please confirm(?: receipt)?|bring it on
        sent from my [^\n]{{1,30}} using tapatalk|get outlook for \w+|over and out
        sent from my (?:i?phone|ipad|android|mobile|samsung|galaxy|pixel)(?: (?:device|phone))?
        let's (?:go+|do (?:this|it))(?=[.!,\n]|$)|you're welcome
    """,
    Role.WISH: rf"""
        (?:good|best of) luck{_ALL}|(?:many )?(?:thanks|thank you|cheers|gl){_ALL}
        thanks a (?:million|lot|bunch|ton)|(?:sorry|apologies|sry) (?:for|about)|i hope
        hope (?:it's|i'm|this is|that's|this isn't) (?:not )?too late|looking forward
        (?:let me know|lmk) (?:if|when|that|how)|(?:want|curious|just) to see(?: (?:what|how|if))?
    """,
    Role.RETHINK: r"""
        make (?:that|it)|i meant?|on second thoughts?|my bad|change of (?:plans?|heart)
    """,
    Role.TALK: r"""
        (?:so|too|that was|that's|it's|very|getting) close|close (?:one|call|game)
        (?:first|second|third) (?:time|game|try|attempt)|too (?:much|high|low)|at last|at all
        (?:going|off) to (?:bed|sleep|work)
        i'm (?:an?|so|too|such an?) [a-z]+(?<!liar)(?= ?[.!,)\n]|$)
        (?:the|any) (?:rest|others)(?= do| are| of you)|no one else|not (?:much|a lot)|what a \w+
        (?:every|any)(?:one|body|thing) else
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
        (?:how|what) about|i'd say|not sure|or so|i can (?:do|go)|(?:kind|sort) of|for the moment
        (?:give me|gimme)(?= (?:\d+|five|ten)\b(?! ?(?:m|on|for)))|is (?:that|this) {_FINE}
    """,
    Role.STATEMENT: r"""
        (?:it|that|this) (?:goes|sells|costs|takes)
    """,
    Role.NEGATION: r"""
        no (?:one|way|chance|comment)|yeah,? right|as if|anything but|anyone but
        instead of|rather than|in place of|oh no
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
    Role.REPORT: r"""
        for (?:example|instance)|according to|in theory|let's say i|say i|what if|i bet (?:you|that)
        (?:was|were) (?:going to|gonna)
    """,
    Role.TIME: rf"""
        (?:next|last|previous|following|another|other|later|future|every|each) {_ROUND}s?
        (?:round|one|turn) after|from now on|(?:for|until|till) later|used to
        (?:back|brb|there|home|send|sending|it|bet|bid|vote|reply|decide) (?:in|by) (?:a )?\d+
        (?:back|there|home|send|it|reply|decide) at \d+
    """,
    Role.RANGE: r"""
        at (?:least|most)|up to|on top|(?:no|not) (?:more|less|higher|lower) than|or (?:more|less)
    """,
    Role.REFERENCE: r"""
        all[ -]in|all (?:my|i have|of it)|the lot(?= on)|what's left|as (?:before|usual)
    """,
}
IDIOMS = Phrases(_IDIOMS)

# The ways to decline, for any game in which one may.
PASSING = r"""
    pass(?:es|ing)?|skip(?:ping)?(?: me)?|fold(?:ing)?|abstain(?:ing)?|declin(?:e|ing)
    (?:sit|sitting|stay|staying|bow|bowing|opt|opting) (?:(?:this|it)(?: one| round| lot)? )?out
    (?:i'm|i am|count me|leave me|i'll drop|i drop|dropping) out(?: of this(?: one)?)?
    no (?:bet|bid|wager|bills|thanks|thank you|thx|ty|deal|interest)s?|not (?:interested|for me)
    not (?:betting|bidding|buying)(?: (?:it|anything|any))?|no,? (?:thanks|thank you)
    (?:i )?(?:won't|will not|don't want to|(?:am |'m )?not (?:going to|gonna)) (?:bet|bid|buy)
    (?:i )?(?:won't|will not) be (?:betting|bidding|buying)|(?:i )?don't want (?:it|this|any)
    too (?:rich|steep|expensive|pricey|much|high) for (?:me|my blood)|not this (?:time|one|round)
    give (?:it|this(?: one)?) a miss|none for me|(?:i'll )?leave it
"""
