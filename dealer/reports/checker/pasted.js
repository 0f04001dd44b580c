// Read what a player pastes: its codes, and what each was given for. Nothing here touches the page.

const standingAlone = (pattern) => new RegExp(`(?<![0-9a-z])(?:${pattern})(?![0-9a-z])`, "g");
const CODE = standingAlone("[0-9a-f]{64}|[0-9a-f]{16}|[0-9a-f]{4}(?:\\s*-\\s*[0-9a-f]{4}){3}");
const WRAPPED_HASH = standingAlone("(?:[0-9a-f](?:[ \\t\\r]*\\n[ \\t>]*)?){63}[0-9a-f]");
const SPACED_CODE = standingAlone("(?=([0-9a-f]{4}(?:\\s+[0-9a-f]{4}){3})(?![0-9a-z]))[0-9a-f]{4}");
const NEARLY_A_CODE = standingAlone("[0-9a-z]{3,5}(?:-[0-9a-z]{3,5}){2,3}|[0-9a-z]{56,72}");
// Only a site's own tags are markup. Any other may be part of a name, as in "Jo [GM]".
const TAG_NAMES =
  "b|i|u|s|url|plain|i?code|quote|table|t[rdh]|list|li|ul|size|colou?r|font|center|left|indent|" +
  "spoiler|noparse|nobbc|pre|strong|em|p|br|span|div";
const TAG = new RegExp(`\\[/?(?:${TAG_NAMES})(?:=[^[\\]]*)?\\]|</?(?:${TAG_NAMES})>`, "gi");
const MARKUP = new RegExp(`${TAG.source}|[*_\`~|\\\\]`, "g");

function normalised(pasted) {
  return pasted
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[\p{Pd}\u2212]/gu, "-")
    .replace(/[\u2018\u2019]/g, "'")
    .replace(/[\u201c\u201d]/g, '"');
}

function tidied(pasted) {
  // A link to a post may hold an id that looks like a code.
  return normalised(pasted)
    .toLowerCase()
    .replace(/https?:\/\/[^\s[\]]+/g, " ")
    .replace(WRAPPED_HASH, unwrapped);
}

/** Return a hash that was broken over lines in one piece, unless the lines are four codes. */
function unwrapped(hash) {
  const pieces = hash.match(/[0-9a-f]+/g);
  return pieces.every((piece) => piece.length === 16) ? hash : pieces.join("");
}

/** Return the digits of each code in a text, and anything that looks like a miscopied one. */
function codesIn(pasted, record) {
  const text = tidied(pasted);
  // Markup may be all that parts a code from a word, or it may be in the middle of the code.
  const bare = text.replace(MARKUP, "");
  const digitsOf = (written) => written.replace(/[\s-]/g, "");
  const whole = [text, bare].flatMap((each) => each.match(CODE) ?? []).map(digitsOf);
  // Four groups with only spaces between could as well be four bids.
  const runs = new Set(Array.from(bare.matchAll(SPACED_CODE), (match) => digitsOf(match[1])));
  const allThatWasPasted = digitsOf(bare);
  const spaced = [...runs].filter((digits) => digits === allThatWasPasted || record.find(digits));
  const codes = [...new Set([...whole, ...spaced])];
  const overlapsCode = (digits) =>
    codes.some((code) => code.includes(digits) || digits.includes(code));
  const isMiscopied = (digits) =>
    /[a-f]/.test(digits) && /\d/.test(digits) && digits.replace(/[0-9a-f]/g, "").length <= 2;
  const miscopied = (text.match(NEARLY_A_CODE) ?? []).filter(
    (written) => isMiscopied(digitsOf(written)) && !overlapsCode(digitsOf(written)),
  );
  return { codes, miscopied: [...new Set(miscopied)] };
}

// What stands with a code

const CODES_LABEL =
  /receipt\s+code(?:\s+for\s+the\s+season)?:|fingerprint(?:\s+of\s+the\s+moves)?:/gi;
const SEASONS_LABEL = /(?:receipt\s+code\s+for\s+the\s+season|season\s+fingerprint):\W*$/i;
const PM_HEADING = /(?:the\s+season|,\s+round\s+\d+)?:\s+for\s+(.{1,80}?)\s+only(?![a-z])/gis;
const MOVES_LABEL = /received,\s+and\s+read\s+as:/gi;
const TIME_SENT = /Sent\s+\w{3}\s+(\d\d?)\s+(\w{3})(?:\s+\d{4})?,\s+(\d\d:\d\d)\s+([^.]*)\./g;
const UP_TO_TIME_SENT = /^(.*[\s>])Sent\s+\w{3}\s+\d\d?\s+\w{3}(?:\s+\d{4})?,\s+\d\d:\d\d/is;
const ORDERS_LABEL = /i\s+read\s+it\s+as:/i;

/** Return a text without the mark that a quoted reply has before each of its lines. */
function unquoted(text) {
  const isQuoted = text.match(/^\s*>/gm)?.length > 2;
  return isQuoted ? text.replace(/^(?:[ \t]*>)+ ?/gm, "") : text;
}

/** Return {before, after}, the pasted text round each place where a code stands. */
function placesOf(digits, pasted) {
  const text = unquoted(normalised(pasted)).replace(TAG, "");
  const code = new RegExp([...digits].join("[\\s*_`~|\\\\-]*"), "gi");
  const places = Array.from(text.matchAll(code), (match) => ({
    before: text.slice(0, match.index),
    after: text.slice(match.index + match[0].length),
  }));
  // An opening post's fingerprint is also how its commitment begins.
  return places.filter(({ before }) => WHOLE_HASH.test(digits) || !/commitment:\W*$/i.test(before));
}

function textsBefore(digits, pasted) {
  return placesOf(digits, pasted).map(({ before }) => before);
}

/** Return what a code was given for: all that stands between the code before it and its label. */
function passageIn(before) {
  const passages = before.split(CODES_LABEL);
  const hasLabel = passages.length > 1 && !/[0-9a-z]/i.test(passages.at(-1));
  return hasLabel ? passages.at(-2) : passages.at(-1);
}

/** Return a passage up to where a correction retells a round, which it may do with no code. */
function withoutRetelling(passage) {
  return passage.split(/i\s+should\s+have\s+said:/i)[0];
}

/**
 * Return each receipt for a move that a code ends, as the ways in which its words can be taken.
 *
 * There is more than one way only if a correction retells a receipt, or a move of free text quotes one.
 */
function receiptsFor(digits, pasted, { withRetold }) {
  const wordsIn = (rest) => {
    const end =
      rest.match(UP_TO_TIME_SENT) ??
      rest.match(/^(.*)\n[\s>]*Sent /s) ??
      rest.match(/^(.*?)Sent\s+\w{3}\s+\d/s);
    // A ">" after a space is a quotation's mark, but one after a letter ends a name like <Neo>.
    const words = (end?.[1] ?? rest.trimStart().split("\n")[0]).replace(/\s[\s>]*$/, "").trim();
    // Markdown makes each line bold by itself, and a quoted PM has a mark before each.
    return words.startsWith("**") ? words.replace(/\*\*\s*\n[\s>]*\*\*/g, "\n") : words;
  };
  return textsBefore(digits, pasted)
    .map(passageIn)
    .map((passage) => (withRetold ? passage : withoutRetelling(passage)))
    .map((passage) =>
      Array.from(passage.matchAll(MOVES_LABEL), (label) =>
        wordsIn(passage.slice(label.index + label[0].length)),
      ),
    )
    .filter((ways) => ways.length);
}

/**
 * Return what else a PM says of the move or order that a code ends: {reader, rounds, sent, order}.
 *
 * `rounds` are all that the PM names before the code. `order` is {round, words}.
 */
function detailsFor(digits, pasted) {
  const before = textsBefore(digits, pasted)[0] ?? "";
  const heading = [...before.matchAll(PM_HEADING)].at(-1);
  const passage = withoutRetelling(passageIn(before));
  const own = heading ? before.slice(heading.index) : "";
  const round = /order\s+for\s+round\s+(\d+)/i.exec(passage)?.[1];
  const words = /i\s+read\s+it\s+as:(.*?)It\s+stays\s+secret/is.exec(passage)?.[1].trim();
  return {
    reader: heading?.[1],
    rounds: Array.from(own.matchAll(/\bround\s+(\d+)/gi), (match) => Number(match[1])),
    sent: [...passage.matchAll(TIME_SENT)].at(-1),
    order: round && { round: Number(round), words },
  };
}

/** Whether a receipt's time can be an entry's. A zone that is not given in figures may be any. */
function isSameTime([, day, month, clock, zone], recorded) {
  const [, sign, hours, minutes] = /UTC([+-])(\d+)(?::(\d\d))?/.exec(zone) ?? [];
  const given = sign && Number(`${sign}1`) * (hours * 60 + Number(minutes ?? 0));
  const anyZone = Array.from({ length: 105 }, (_, quarters) => quarters * 15 - 720);
  const offsets = sign ? [given] : /^(?:UTC|GMT)\b/.test(zone) ? [0] : anyZone;
  return offsets.some((offset) => {
    const local = new Date(Date.parse(recorded) + offset * 60000).toUTCString();
    return new RegExp(`^\\w+, 0?${day} ${month} \\d+ ${clock}`).test(local);
  });
}

/**
 * Return whether a PM gives a code as the season's: "yes", "no", or "falsely".
 *
 * It is false of a code that ends a move's receipt, or stands under the heading of a round.
 */
function givenAsSeasons(digits, pasted) {
  const places = placesOf(digits, pasted).map(({ before, after }) => {
    const isCommitment = WHOLE_HASH.test(digits) && /^\W*season\s+fingerprint:/i.test(after);
    const heading = before.match(PM_HEADING)?.at(-1) ?? "";
    const passage = withoutRetelling(passageIn(before));
    return {
      // A PM from an earlier release has only the heading.
      isClaimed: isCommitment || SEASONS_LABEL.test(before) || /^the\s+season:/i.test(heading),
      isMatchs:
        /^,\s+round/i.test(heading) ||
        [MOVES_LABEL, ORDERS_LABEL].some((label) => passage.search(label) >= 0),
    };
  });
  if (!places.length || !places.every((place) => place.isClaimed)) return "no";
  return places.some((place) => place.isMatchs) ? "falsely" : "yes";
}

/** Whether a code stands just after a label that matches a pattern. */
function isLabelled(digits, pasted, label) {
  return textsBefore(digits, pasted).some((before) => label.test(before.slice(-80)));
}
