// Put what chain.js finds into words for a player. Nothing here touches the page.
//
// An answer is {tone, headline, parts}. Its tone is "good", "caution" or "bad", or "note" if it says
// nothing of the record. Each part is a sentence or a list {title, items, folded}. Only an answer
// with nothing to add is "good".

const EXAMPLE = "A code looks like 9f2c-11ab-77de-0c41.";

const KINDS = new Map(
  Object.entries({
    opened: "the opening of the game",
    submitted: "a move",
    withdrawn: "a move taken back",
    queued: "an order in advance",
    declined: "an order or contract that was declined",
    held: "a message held for the dealer to look at",
    asked: "a question from the dealer",
    dismissed: "held messages set aside",
    proposed: "terms for a transfer",
    transferred: "a transfer",
    signed: "a contract sent by a player",
    contracted: "a contract",
    discharged: "the end of a contract",
    resolved: "the dealer closing the round or moving play on",
    finished: "the dealer ending the game",
    adjusted: "a change of holdings",
    extended: "a new deadline",
    paused: "a pause",
    resumed: "the end of a pause",
    removed: "a player leaving the game",
    substituted: "a seat passing",
    aliased: "another name for a player",
    noted: "a note by the dealer",
    configured: "a change of settings",
    reworded: "a change of wording",
    revised: "a change to the game's rules",
    accepted: "the dealer accepting changed results",
    amended: "a corrected move",
    inserted: "a move added afterwards",
    restored: "a lost entry put back",
    voided: "a correction",
    dated: "a corrected time",
    sent: "a note that a message was sent",
    lost: "the place of an entry that was lost",
    merged: "something from a co-host's copy that is not played here",
  }),
);
const PRIVATE_KINDS = [
  ...["queued", "declined", "held", "asked", "dismissed", "proposed", "signed", "contracted"],
  ...["discharged", "aliased", "noted", "sent"],
];
const SHOWN_FIELDS = ["payments", "changes", "others", "winners", "reason", "text"];

// Values

function count(number, one, many) {
  return `${number} ${number === 1 ? one : many}`;
}

function grouped(digits) {
  return digits.slice(0, 16).replace(/.{4}(?!$)/g, "$&-");
}

function timeInWords(value) {
  const [, year, month, day, clock] = /^(\d+)-(\d\d)-(\d\d)T([\d:]{8})/.exec(textIn(value)) ?? [];
  const name = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ")[month - 1];
  return name
    ? `${Number(day)} ${name} ${year}, ${clock.replace(/:00$/, "")} UTC`
    : "an unknown time";
}

// Entries

function numberOf(entry) {
  return entry.seq ?? "with no number";
}

function hasMove(entry) {
  return isMapping(entry.fields.move);
}

function hidesMove(entry) {
  return isMove(entry) && entry.event !== "withdrawn" && !hasMove(entry);
}

function ownerOf(entry) {
  const [player, seat] = [entry.fields.player, entry.fields.seat].map(textIn);
  const inSeat = player && seat && seat !== player ? ` (in the seat of ${visible(seat)})` : "";
  return visible(player || seat) + inSeat;
}

/** Whether an entry is a named player's, or belongs to a seat that they later took over. */
function isOwnedBy(entry, name, record) {
  const letters = (text) => comparable(textIn(text)).replace(/[*_`~\s]/g, "");
  const handovers = record.entries.filter(
    (each) => each.event === "substituted" && mayShareSeat(entry, each),
  );
  const names = [entry.fields.player, entry.fields.seat, ...handovers.map(({ fields }) => fields.by)];
  return names.some((each) => each && letters(each) === letters(name));
}

/** Return an entry's kind, player and time, such as "a move by Ada, 1 Mar 2026, 19:00 UTC". */
function summaryOf(entry, owner = ownerOf(entry)) {
  const { sent, at, undated, ordered } = entry.fields;
  const isOwnDoing = ["submitted", "withdrawn"].includes(entry.event);
  const whose =
    entry.event === "substituted"
      ? ` from ${owner} to ${visible(textIn(entry.fields.by))}`
      : owner && ` ${isOwnDoing ? "by" : "for"} ${owner}`;
  const kind = KINDS.get(entry.event) ?? "an entry of an unknown kind";
  const when = timeInWords(entry.event === "inserted" ? sent : at);
  const remark = ordered ? ` (ordered in advance on ${timeInWords(ordered)})` : "";
  return `${kind}${whose}, ${undated === true ? "logged " : ""}${when}${remark}`;
}

function whatRevisionDoes(revision, entry, record) {
  const { sent, counts } = revision.fields;
  if (struckBy(revision).includes(entry.seq)) return "strikes it out";
  if (integerIn(revision.fields.entry) !== entry.seq || revision.event === "restored") {
    return "puts it back";
  }
  if (revision.event === "dated") {
    const effect = counts === true ? "" : " (which does not affect play)";
    return `gives its time as ${timeInWords(sent)}${effect}`;
  }
  const owner = ownerOf(revision);
  return [
    `changes it to ${hasMove(revision) ? moveInWords(revision, record) : "a move that is not shown"}`,
    owner && owner !== ownerOf(entry) && `gives it to ${owner}`,
    sent && `gives its time as ${timeInWords(sent)}`,
  ]
    .filter(Boolean)
    .join("; ");
}

/** Return a sentence for each correction of an entry, even one that no longer holds. */
function correctionsOf(entry, record) {
  return record.revisionsOf(entry).map((revision) => {
    const voider = record.voiderOf(revision);
    const when = timeInWords(revision.fields.at);
    return [
      `Entry ${numberOf(revision)} (${when}) ${whatRevisionDoes(revision, entry, record)}.`,
      voider && `That correction was itself struck out by entry ${numberOf(voider)}.`,
      revision.state !== "checked" && "That correction can't be checked.",
    ]
      .filter(Boolean)
      .join(" ");
  });
}

/** Whether an entry takes effect in Human Auction's buying period, which has the last round's number. */
function isInBuyingPeriod(entry, record) {
  const closesBidding = (each) =>
    each.event === "resolved" &&
    !record.voiderOf(each) &&
    each.index < record.placeOf(entry).index &&
    record.roundOf(each) === record.roundOf(entry);
  const isNumbered = builtInGameOf(record) === "human-auction" && record.roundOf(entry) !== null;
  // A list of bids is never hidden from its round's post, wherever it was logged.
  const isList = hasMove(entry) && "bids" in entry.fields.move;
  return isNumbered && !isList && record.entries.some(closesBidding);
}

/** Whether an entry is a result that is unproven because its pin would show a private balance. */
function hidesBalance(entry, record) {
  const isResult = ["resolved", "finished"].includes(entry.event);
  const hasStandIns = isMapping(record.entries[0].fields.stand_in);
  return isResult && hasStandIns && entry.state === "unproven" && !entry.fields.lacks;
}

/**
 * Words the answer to one code that is in the record.
 *
 * `witness` is the closing post's fingerprint of the moves, if that proves what this code can't.
 */
class Finding {
  constructor(found, record, readings, witness = null) {
    this.entry = found.entry;
    this.how = found.how;
    this.record = record;
    this.readings = readings;
    this.witness = witness?.entry;
    this.proved = new Set(record.provedBy(witness ?? found));
    this.round = record.sameRoundAs(found.entry);
    this.isBuying = isInBuyingPeriod(found.entry, record);
    this.hidesBalance = found.how === "hash" && hidesBalance(found.entry, record);
    this.doubts = record.fault ? ["the record is broken"] : [];
  }

  /** Mark parts as what a player must read before trusting the code. `gist` may be the headline. */
  doubt(gist, ...parts) {
    if (parts.length) this.doubts.push(gist);
    return parts;
  }

  answer(code, isFingerprint, receipts, details) {
    const differing = receipts.find((ways) => this.differsFrom(ways));
    const untrue = receipts.length ? this.untrueDetails(details) : [];
    const order = this.entry.event === "queued" ? this.fateOfOrder(details) : { parts: [] };
    const parts = [
      ...(differing ? [`Your receipt says: ${shownAsPasted(differing.at(-1))}`] : []),
      ...untrue,
      ...this.limits(),
      this.identity(),
      ...this.content(),
      ...order.parts,
      ...(differing || untrue.length || isFingerprint ? [] : this.comparison(receipts, details)),
      ...this.corrections(),
      ...(isFingerprint ? this.correctionsAfterTheEnd() : []),
      ...this.playersOtherMoves(),
      ...this.movesOfRound(isFingerprint),
      ...this.reach(),
    ];
    if (this.entry.state === "failed") {
      return { tone: "bad", headline: `${code} belongs to an entry that fails the check.`, parts };
    }
    if (order.differs) {
      const headline = `${code} is in the record, but was played as another move than you ordered.`;
      return { tone: "bad", headline, parts };
    }
    if (differing || untrue.length) {
      const headline = `${code} is in the record, but not with the move that your receipt has.`;
      return { tone: "bad", headline, parts };
    }
    if (!this.proved.size) {
      const headline = this.hidesBalance
        ? `${code} is listed, as a result that rests on a private balance.`
        : `${code} is listed, but proves nothing here.`;
      return { tone: "caution", headline, parts };
    }
    return this.doubts.length
      ? { tone: "caution", headline: `${code} is in the record. Note that ${this.doubts[0]}.`, parts }
      : { tone: "good", headline: `${code} is in the record.`, parts };
  }

  /** Say why the code does not prove its own entry, if it does not. */
  limits() {
    const compare = "Compare what follows with the message that you kept.";
    if (this.how !== "hash") {
      const origin =
        this.how === "same" ? "a co-host's copy" : "a ledger that was recovered or merged";
      return [
        `The record says that this code comes from ${origin}. That is only the dealer's word: ` +
          `an old code can be attached to any entry. ${compare}`,
      ];
    }
    if (this.entry.state === "failed")
      return ["What follows may not be what the code was given for."];
    if (this.entry.state === "checked" || this.witness) return [];
    if (this.hidesBalance) {
      return [
        "Checking this result would show that balance, so this code does not prove it or the " +
          "moves before it. Each move is proved by its own receipt. If your post also has a " +
          '"Fingerprint of the moves", paste the whole post.',
      ];
    }
    return [`Its entry can't be checked, and could have been changed. ${this.cause()} ${compare}`];
  }

  /** Say why the record leaves this entry unproven. */
  cause() {
    if (integerIn(this.record.entries[0].fields.format) < SALTED_FORMAT) {
      return "That is usual in an older game.";
    }
    if (this.entry.fields.lacks === "salt") {
      return "The record says that the dealer typed it by hand. That is rare, so ask why.";
    }
    return "That happens if it rests on a private balance, or on something that never counted.";
  }

  identity() {
    const { entry, record } = this;
    const round = record.roundOf(entry);
    // A correction that names nobody concerns the player whose entry it corrects.
    const corrected = !isMove(entry) && record.bySeq.get(integerIn(entry.fields.entry));
    const owner = ownerOf(entry) || (isRevision(entry) && corrected ? ownerOf(corrected) : "");
    const when = this.isBuying ? ", the buying period" : round ? `, round ${round}` : "";
    return `Entry ${numberOf(entry)}${when}: ${summaryOf(entry, owner)}.`;
  }

  /**
   * Return the dealer's words for a move that this page can't word itself.
   *
   * They are not hashed, so they go only with an entry that the code proves.
   */
  readingOf(entry) {
    const isWanted = this.proved.has(entry) && hasMove(entry) && !phraseFor(entry, this.record);
    return isWanted ? visible(textIn(this.readings.get(entry.hash))) : "";
  }

  /** Whether a receipt, in any way of taking its words, has an entry's move. Null if unknown. */
  hasMoveOf(entry, ways) {
    if (!hasMove(entry)) return null;
    const { record } = this;
    const reading = this.readingOf(entry);
    const phrase = reading ? phraseOfReading(reading, entry, record) : phraseFor(entry, record);
    return phrase && ways.some((words) => saysTheSame(words, phrase));
  }

  differsFrom(ways) {
    const { entry, record } = this;
    if (!hasMove(entry)) return !hidesMove(entry) && !["lost", "merged"].includes(entry.event);
    // A receipt that is sent after an amendment has the amended move, with the first code.
    const amendments = record.revisionsOf(entry).filter(({ event }) => event === "amended");
    return [entry, ...amendments].every((each) => this.hasMoveOf(each, ways) === false);
  }

  /** Return a sentence for each way in which a receipt's reader or time is not this move's. */
  untrueDetails({ reader, sent }) {
    const { entry, record } = this;
    if (this.how !== "hash" || !["submitted", "inserted"].includes(entry.event)) return [];
    const versions = [entry, ...record.revisionsOf(entry)];
    const times = versions.flatMap(({ fields }) => [fields.at, fields.sent, fields.ordered]);
    const isAnothers = reader && !versions.some((each) => isOwnedBy(each, reader, record));
    const isMistimed = sent && !times.some((each) => each && isSameTime(sent, textIn(each)));
    return [
      isAnothers && `Your receipt is for ${shownAsPasted(reader)}, but this move is not theirs.`,
      isMistimed && `Your receipt has another time than the record: ${visible(sent[0]).trim()}`,
    ].filter(Boolean);
  }

  /**
   * Return {parts, differs}, on what became of an order in advance.
   *
   * Its own entry is private, but the move that plays it is not, and has the order's time.
   */
  fateOfOrder({ reader, order }) {
    const { entry, record } = this;
    const times = [entry.fields.at, ...record.revisionsOf(entry).map(({ fields }) => fields.sent)];
    const own = record.entries.filter(
      (each) => isMove(each) && (!reader || isOwnedBy(each, reader, record)),
    );
    const played = own.findLast((each) => each.fields.ordered && times.includes(each.fields.ordered));
    const round = order?.round ?? (played && record.roundOf(played));
    const moves = own.filter(
      (each) => each === played || (reader && record.roundOf(each) === round),
    );
    const list = { title: `Moves in round ${round}:`, items: moves.map((e) => this.lineFor(e)) };
    const shown = moves.length ? [list, "The post of that round proves these."] : [];
    if (!played) {
      const why = "That is right only if you replaced it, took it back, or were told why.";
      return { parts: this.doubt("no move plays this order", `No move plays it. ${why}`, ...shown) };
    }
    const isSame = order?.words ? this.hasMoveOf(played, [order.words]) : null;
    if (isSame === false) {
      return { parts: [`Your receipt says: ${shownAsPasted(order.words)}`, ...shown], differs: true };
    }
    if (record.revisionsOf(played).length || moves.some((each) => each.index > played.index)) {
      return { parts: this.doubt("the order was corrected or replaced later", ...shown) };
    }
    return isSame
      ? { parts: ["It was played as your receipt has it.", ...shown] }
      : { parts: this.doubt("you have to compare the move yourself", ...shown) };
  }

  /** List the corrections that follow a game's last result, which no later post may show. */
  correctionsAfterTheEnd() {
    const later = this.record.entries.slice(this.entry.index + 1);
    const hasGoneOn = later.some((each) => each.fields.pin && !isRevision(each));
    const items = later.filter(isRevision).map((each) => this.lineFor(each));
    if (hasGoneOn || !items.length) return [];
    const title = "The dealer made these corrections after this post:";
    return this.doubt("the dealer corrected the game afterwards", { title, items });
  }

  /** Say how far the move was compared with receipts that do not differ from it. */
  comparison(receipts, { rounds }) {
    const { entry, record } = this;
    if (!hasMove(entry)) return [];
    if (!receipts.length) return ["Compare the recorded move with your receipt."];
    const other = receipts.find((ways) => this.hasMoveOf(entry, ways) === false);
    if (other) {
      return [`Your receipt says: ${shownAsPasted(other.at(-1))}. See the correction below.`];
    }
    const round = record.roundOf(entry);
    if (round && rounds.length && !rounds.includes(round) && !this.isBuying) {
      return this.doubt("it counts in another round than your receipt names", "Ask the dealer why.");
    }
    if (phraseFor(entry, record)) return ["That is the move on your receipt."];
    return this.doubt(
      "you have to compare the move yourself",
      "This page does not know how this game words a move. Compare what is recorded with your " +
        `receipt, which says: ${shownAsPasted(receipts[0].at(-1))}`,
    );
  }

  content() {
    const { entry } = this;
    if (hidesMove(entry)) {
      const hidden = "The move itself is not shown, so you can't see here how it was read.";
      return this.doubt("its move is not shown", hidden);
    }
    if (hasMove(entry)) {
      const reading = this.readingOf(entry);
      const recorded = `Recorded as: ${moveInWords(entry, this.record)}`;
      const unchecked = `In the dealer's words, which no code covers: ${reading}`;
      return [recorded, ...(reading ? [unchecked] : []), ...this.target()];
    }
    const names = SHOWN_FIELDS.filter((name) => name in entry.fields);
    const shown = names.map((name) => fieldInWords(name, entry.fields[name])).join("; ");
    if (shown) return [`Recorded as: ${shown}`, ...this.target()];
    if (!PRIVATE_KINDS.includes(entry.event) || entry.event === "queued") return this.target();
    return ["It is there, but it is private: this page can't show whose it is or what it says."];
  }

  /** Say what a correction, or an entry that was put back, does to the past. */
  target() {
    const { fields, event } = this.entry;
    const seq = integerIn(fields.entry ?? fields.in_place_of);
    const struck = listIn(fields.also_void).map(inWords).join(", ");
    const verbs = { inserted: "is played just before", voided: "strikes out" };
    const verb = isRevision(this.entry) ? (verbs[event] ?? "corrects") : "takes the place of lost";
    return [
      ...(seq ? [`It ${verb} entry ${seq}.`] : []),
      ...(struck ? [`Entries that it also strikes out: ${struck}.`] : []),
    ];
  }

  corrections() {
    const { entry, record } = this;
    const items = correctionsOf(entry, record);
    const title = record.voiderOf(entry)
      ? "The dealer later struck this entry out, so it does not count:"
      : "The dealer later corrected this entry:";
    const unnamed = record.revisions.filter(
      (each) =>
        each.index > entry.index && each.event !== "accepted" && !integerIn(each.fields.entry),
    );
    return [
      ...(items.length ? this.doubt("the dealer corrected it later", { title, items }) : []),
      ...this.doubt(
        "a later correction may be about it",
        ...unnamed.map(
          (each) => `Entry ${numberOf(each)} is a correction that does not say of what.`,
        ),
      ),
    ];
  }

  /** Return one line of a list of moves, with all that casts doubt on that move alone. */
  lineFor(entry) {
    const reading = this.readingOf(entry);
    const recorded = hasMove(entry) && moveInWords(entry, this.record);
    const move = reading ? `${recorded} (in the dealer's words, ${reading})` : recorded;
    const isLater = entry.index > this.entry.index;
    return [
      `Entry ${numberOf(entry)}, ${summaryOf(entry)}${move ? `: ${move}` : ""}.`,
      hidesMove(entry) && "The move is not shown.",
      isLater && "Logged after this code.",
      ...correctionsOf(entry, this.record),
    ]
      .filter(Boolean)
      .join(" ");
  }

  playersOtherMoves() {
    const { entry } = this;
    if (!isMove(entry)) return [];
    const bearsOnPlay = (each) => isMove(each) || ["removed", "substituted"].includes(each.event);
    // A move can't replace one of another kind across a resolve, such as a bid before the buying.
    const closings = this.round.filter(
      (each) => each.event === "resolved" && !this.record.revisionsOf(each).length,
    );
    const isApart = (move) =>
      [move, entry].every((each) => each.event === "submitted" && hasMove(each)) &&
      Object.keys(move.fields.move).every((key) => !(key in entry.fields.move)) &&
      closings.some((each) => each.index > move.index !== each.index > entry.index);
    const others = this.round.filter(
      (each) =>
        each !== entry && bearsOnPlay(each) && mayShareSeat(entry, each) && !isApart(each),
    );
    // Amendments of this move are told with its corrections, and so is the move that it amends.
    const isLastWordOn = (each) => this.record.revisionsOf(each).at(-1) === entry;
    const listed = others.filter(
      (each) => !(each.event === "amended" && isAbout(each, entry)) && !isLastWordOn(each),
    );
    if (!listed.length) return [];
    const owner = ownerOf(entry) || "this player";
    const items = listed.map((each) => this.lineFor(each));
    if (!listed.some((each) => this.mayReplace(each))) {
      return [{ title: `More in the name of ${owner} in this round`, items, folded: items.length > 3 }];
    }
    const title =
      `This round has more in the name of ${owner}. ` +
      "A later move may replace an earlier one, so check that each is right:";
    return this.doubt(`something else in ${owner}'s name may have replaced it`, { title, items });
  }

  /** Whether another entry of the same player could count in place of this move. */
  mayReplace(other) {
    const { entry, record } = this;
    const isPlain = (each) =>
      each.event === "submitted" && hasMove(each) && record.placeOf(each) === each;
    if (record.revisionsOf(other).length) return true;
    if (other.index < entry.index) {
      // Of two sealed moves, the one that was sent last counts, whichever was logged first.
      const timeOf = ({ fields }) => Date.parse(textIn(fields.sent ?? fields.at));
      const [sent, own] = [other, entry].map(timeOf);
      return !(this.proved.has(other) && sent <= own);
    }
    // In a game of turns a move has a pin, and none is taken back once play has gone on. Only a
    // pin that the code proves shows such a game: one after it could have been made up.
    const isTurn = (each) => isPlain(each) && each.fields.pin;
    const hasGoneOn = record.entries.slice(entry.index, other.index).some(isTurn);
    return !(isPlain(other) && hasGoneOn && [...this.proved].some(isTurn));
  }

  /** List the round's moves, for a player who has only a post. A move can cause a post too. */
  movesOfRound(isFingerprint) {
    const { entry, record } = this;
    const moves = this.round.filter(
      (each) => isMove(each) && isInBuyingPeriod(each, record) === this.isBuying,
    );
    const period = this.isBuying ? "the buying period" : "this round";
    const earlier = moves.filter((each) => each.index <= entry.index);
    const isPost = isFingerprint || !(isMove(entry) || PRIVATE_KINDS.includes(entry.event));
    const list = {
      title: `The moves of ${period}, up to this code`,
      items: earlier.map((each) => this.lineFor(each)),
      folded: !isPost,
    };
    if (!isPost) return earlier.some((each) => each !== entry) ? [list] : [];
    const warnings = [];
    const isCorrectedLater = (each) =>
      record.revisionsOf(each).some((revision) => revision.index > entry.index);
    const warn = (what) =>
      warnings.push(...this.doubt(`some moves before it ${what}`, `Some of these moves ${what}.`));
    if (earlier.some(isCorrectedLater)) warn("were corrected later");
    if (earlier.some(hidesMove)) warn("are not shown");
    const later = moves.filter((each) => each.index > entry.index);
    const isBackdated = later.some((each) => record.placeOf(each).index <= entry.index);
    const rest = {
      title: `Later moves of ${period}, which this code does not cover:`,
      items: later.map((each) => this.lineFor(each)),
      folded: !isBackdated,
    };
    if (isBackdated) warnings.push(...this.doubt("a move was put before it afterwards", rest));
    else if (later.length) warnings.push(rest);
    const none = entry.event === "opened" ? [] : [`No move of ${period} comes before this code.`];
    return [...(earlier.length ? [list] : none), ...warnings];
  }

  /** Say how much of the record the code vouches for. */
  reach() {
    const [first] = this.proved;
    if (!first) return this.hidesBalance ? [] : ["This code does not prove any entry."];
    if (this.witness) return this.reachOfClosingPost(first);
    const { entry, record } = this;
    const span =
      first === entry ? `entry ${entry.seq} is` : `entries ${first.seq} to ${entry.seq} are`;
    const proves = `It proves that ${span} unchanged since you were given it.`;
    const later = record.entries.slice(entry.index + 1);
    const revised = later.filter(isRevision).length;
    const including = revised ? `, including ${count(revised, "correction", "corrections")}` : "";
    const tail = later.length
      ? `It does not cover the ${count(later.length, "entry", "entries")} after it${including}, ` +
        "or show that none was cut off. For that, check the closing post."
      : "The record ends here. If the game went on after this code, the rest has been cut off.";
    if (first.index === 0) {
      // A game that is whole ends with a result or with what follows one, and seldom with a move.
      const mayBeCut = !later.length && (entry.index === 0 || (isMove(entry) && !entry.fields.pin));
      const both = `${proves} ${tail}`;
      return mayBeCut ? this.doubt("the record ends with it, and may be cut short", both) : [both];
    }
    const gap = numberOf(record.entries[first.index - 1]);
    // It heads the answer, since a cheat could hide it behind a milder doubt.
    this.doubts.splice(record.fault ? 1 : 0, 0, `it covers only what came after entry ${gap}`);
    return [`${proves} It proves nothing earlier, because entry ${gap} can't be checked. ${tail}`];
  }

  /** Say how much a closing post vouches for, by its fingerprint of the moves. */
  reachOfClosingPost(first) {
    const { entry, record, witness } = this;
    const proves =
      `The post's fingerprint of the moves proves that entries ${first.seq} to ${witness.seq} are ` +
      "unchanged since it was posted, and that none of them was cut off. The result itself is " +
      "not checked, because that would show a private balance.";
    const uncovered = record.entries
      .slice(witness.index + 1)
      .filter((each) => each !== entry && (isMove(each) || isRevision(each)));
    const title = "The post does not cover these:";
    const items = uncovered.map((each) => this.lineFor(each));
    const gap = first.index && numberOf(record.entries[first.index - 1]);
    const earlier = `Entry ${gap} can't be checked, so earlier moves are proved by their receipts.`;
    return [
      proves,
      ...(items.length ? this.doubt("it does not cover every move", { title, items }) : []),
      ...(gap ? this.doubt(`it covers only what came after entry ${gap}`, earlier) : []),
    ];
  }
}

// The whole record

function faultInWords({ kind, seq }) {
  const changed = seq > 1 ? `, or no longer follows from entry ${seq - 1}` : "";
  return {
    changed: `Entry ${seq} has been changed${changed}.`,
    exempt:
      `Entry ${seq} is marked as one that can't be checked, with no cause, ` +
      "so it may have been changed.",
    missing: `Entry ${seq} is missing.`,
    moved: `Entry ${seq} is out of order.`,
    doubled: `There is more than one entry ${seq}, so one has been inserted.`,
    inserted: `An entry has been inserted ${seq > 1 ? `after entry ${seq - 1}` : "before entry 1"}.`,
    unreadable: `Entry ${seq} has been changed or cut short, and can't be read.`,
  }[kind];
}

function brokenChain(record) {
  return {
    tone: "bad",
    headline: `This record is broken. ${faultInWords(record.fault)}`,
    parts: [],
  };
}

function verdictOn(record) {
  const { entries } = record;
  const unproven = entries.filter((entry) => entry.state === "unproven").length;
  const size = `It has ${count(entries.length, "entry", "entries")}`;
  const isUsual = entries.filter((each) => hidesBalance(each, record)).length === unproven;
  const cause = isUsual ? " That is usual for a result that rests on private balances." : "";
  const tally = unproven ? `${size}, of which ${unproven} can't be checked.${cause}` : `${size}.`;
  const trust = entries[0].state === "checked" ? "" : " The opening entry itself can't be checked.";
  const commitment = `Its commitment should be the one in the opening post: ${visible(entries[0].hash)}.${trust}`;
  if (record.fault) {
    const advice = "Ask the dealer for the file exactly as it was published.";
    return { ...brokenChain(record), parts: [`${tally} ${advice}`, commitment] };
  }
  const caveat =
    "A dealer could rebuild or shorten a whole record, so only codes that you kept prove anything. " +
    "Check the closing post too. Tables and charts are not checked, so go by what a code shows.";
  return {
    tone: unproven ? (isUsual ? "note" : "caution") : "good",
    headline: unproven
      ? `No break was found in this record. ${tally}`
      : `This record holds together. ${size}, and all of them could be checked.`,
    parts: [commitment, caveat],
  };
}

// Codes

function notFound(code, isWholeHash, mayBeSeasons) {
  const what = isWholeHash
    ? "If it is this game's commitment or secret"
    : "If it is from this game";
  return {
    tone: "bad",
    headline: `${code} is not in the record.`,
    parts: [
      ...(mayBeSeasons
        ? ["It may be a code for the season, as for a transfer. Paste the whole PM, which says so."]
        : []),
      `${what} and was copied exactly, the record has been changed or cut short since. ` +
        "Keep the message that it came in, and ask the dealer.",
    ],
  };
}

function isInSeason(record) {
  return Boolean(record.entries[0].fields.season);
}

function ofTheSeason(code) {
  return {
    tone: "note",
    headline: `${code} is the season's code, so it is not checked here.`,
    parts: [
      "The season keeps its own record, of transfers and contracts. If you were given this code " +
        "for a move or a round of this match, it does not prove that: ask the dealer.",
    ],
  };
}

function passedOffAsSeasons(code) {
  return {
    tone: "bad",
    headline: `${code} is not in the record.`,
    parts: [
      "Your PM gives it as the season's code, but it stands with a move or a round of this match, " +
        "so it should be here. Keep the PM, and ask the dealer.",
    ],
  };
}

function theSecret(code) {
  return {
    tone: "note",
    headline: `${code} is the secret that this record uses.`,
    parts: ["On its own it proves nothing about the moves. Check the commitment and your codes."],
  };
}

function miscopied(written) {
  const parts = [`Copy it again from the message. ${EXAMPLE}`];
  return { tone: "caution", headline: `${written} is not a whole code.`, parts };
}

function shownAsPasted(words) {
  return visible(words.replace(/^\*\*(.*)\*\*$/s, "$1").replace(/\\(?=\W|_)/g, ""));
}

function answerToCode(digits, pasted, record, readings, witness) {
  const isWholeHash = WHOLE_HASH.test(digits);
  const code = isWholeHash ? `${digits.slice(0, 16)}\u2026` : grouped(digits);
  if (digits === record.secret) return theSecret(code);
  const found = record.find(digits);
  if (!found) {
    const claim = isInSeason(record) ? givenAsSeasons(digits, pasted) : "no";
    const isForMove = receiptsFor(digits, pasted, { withRetold: false }).length > 0;
    if (claim === "no") return notFound(code, isWholeHash, isInSeason(record) && !isForMove);
    return claim === "yes" ? ofTheSeason(code) : passedOffAsSeasons(code);
  }
  const isFingerprint = isLabelled(digits, pasted, /fingerprint.{0,30}$/is);
  const name = isWholeHash && found.entry.index === 0 ? `The commitment ${code}` : code;
  const finding = new Finding(found, record, readings, witness);
  // A correction may retell a receipt with no code, and that is no part of what is pasted after it.
  const withRetold = hasMove(found.entry) && isLabelled(digits, pasted, /receipt\s+code:\W*$/i);
  const receipts = isFingerprint ? [] : receiptsFor(digits, pasted, { withRetold });
  const answer = finding.answer(name, isFingerprint, receipts, detailsFor(digits, pasted));
  return { ...answer, isForMove: isMove(found.entry) };
}

/**
 * Return {closing, spare, witness} if a closing post's two fingerprints have one answer, or null.
 *
 * `closing` and `spare` are their digits. The answer is to `closing`. `witness` is what `spare` led
 * to, if the closing fingerprint needs it.
 */
function closingPostIn(codes, pasted, record) {
  const labelled = (label) => codes.findLast((digits) => isLabelled(digits, pasted, label));
  const spare = labelled(/fingerprint\s+of\s+the\s+moves:\W*$/i);
  const closing = labelled(/fingerprint:\W*$/i);
  const [moves, result] = [spare, closing].map((digits) => digits && record.find(digits));
  if (!moves || !result || moves.entry.index >= result.entry.index) return null;
  if (record.provedBy(result).includes(moves.entry)) return { closing, spare, witness: null };
  const isNeeded = result.how === "hash" && hidesBalance(result.entry, record);
  return isNeeded && record.provedBy(moves).length ? { closing, spare, witness: moves } : null;
}

/** The worst comes first so that it is not missed, then a player's own move, and notes last. */
function rankOf({ tone, isForMove }) {
  return [tone === "bad", isForMove, tone !== "note", true].findIndex(Boolean);
}

/** Return an answer for each code in a pasted text. */
function answersTo(pasted, record, readings) {
  const found = codesIn(pasted, record);
  const post = closingPostIn(found.codes, pasted, record);
  const answerTo = (digits) =>
    answerToCode(digits, pasted, record, readings, digits === post?.closing ? post.witness : null);
  const answers = [
    ...found.codes.filter((digits) => digits !== post?.spare).map(answerTo),
    ...found.miscopied.map(miscopied),
  ];
  answers.sort((one, other) => rankOf(one) - rankOf(other));
  if (!answers.length) {
    const parts = [`Paste a code, or the whole message that it is in. ${EXAMPLE}`];
    parts.push("An order in advance has its code in an earlier PM. For any other move with no code, " +
        "paste that round's post.");
    answers.push({ tone: "caution", headline: "There is no code here yet.", parts });
  }
  return record.fault ? [brokenChain(record), ...answers] : answers;
}
