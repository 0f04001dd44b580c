// Connect the checker to its page. Whatever comes from a record is only ever set as text.

const NO_CRYPTO =
  "This browser can't do the check here. Save this page and open the saved file in an up-to-date " +
  'browser, or run "dealer verify" on the players\' copy.';

/** Find a part of the checker's section, in this page or in a report that a player chose. */
function part(name, page = document) {
  return page.getElementById(`checker-${name}`);
}

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function partAsElement(content) {
  if (typeof content === "string") return element("p", content);
  const list = element("ul", ...content.items.map((item) => element("li", item)));
  return content.folded
    ? element("details", element("summary", content.title), list)
    : element("div", element("p", content.title), list);
}

function answerAsElement({ tone, headline, parts }) {
  const made = element("div", element("p", element("b", headline)), ...parts.map(partAsElement));
  made.className = `answer ${tone}`;
  return made;
}

function show(name, ...answers) {
  part(name).replaceChildren(...answers.map(answerAsElement));
}

function notice(headline, tone = "caution") {
  return { tone, headline, parts: [] };
}

function failure(error) {
  const unexpected = 'This record could not be checked. Try "dealer verify" on the players\' copy.';
  return notice(error instanceof Refusal ? error.message : unexpected, "bad");
}

/** Return the players' copy in a file, which is either that copy or a report. */
async function copyIn(file) {
  const text = await file.text();
  if (!/^\s*</.test(text)) return text;
  // A page that is parsed this way runs no script and loads nothing.
  const copy = part("copy", new DOMParser().parseFromString(text, "text/html"));
  if (copy) return copy.textContent;
  throw new Refusal(
    "This page holds no game record. Ask the dealer for the players' copy, or for the report " +
      "that is written once the game is over.",
  );
}

class Checker {
  constructor(readings) {
    this.readings = readings;
    this.loads = 0;
    this.setRecord(null, notice("Choose the game's record first."));
  }

  /** Without a record, the verdict says why, and is also the answer to any code. */
  setRecord(record, verdict) {
    this.record = record;
    this.verdict = verdict;
    show("verdict", verdict);
    part("verdict").setAttribute("aria-busy", "false");
    this.answerIfAsked();
  }

  async load(promisedCopy) {
    const turn = ++this.loads;
    this.setRecord(null, notice("Checking the record\u2026"));
    part("verdict").setAttribute("aria-busy", "true");
    try {
      const record = await checkCopy(await promisedCopy);
      // The player may have chosen another file meanwhile.
      if (turn === this.loads) this.setRecord(record, verdictOn(record));
    } catch (error) {
      if (turn === this.loads) this.setRecord(null, failure(error));
    }
  }

  answerIfAsked() {
    if (part("code").value.trim()) this.answer();
    else show("answer");
  }

  answer() {
    const { record, readings, verdict } = this;
    try {
      show("answer", ...(record ? answersTo(part("code").value, record, readings) : [verdict]));
    } catch (error) {
      show("answer", failure(error)); // Or the answer to the code before would still be showing.
    }
  }
}

function start() {
  const readings = JSON.parse(part("readings")?.textContent ?? "{}");
  const checker = new Checker(new Map(Object.entries(readings)));
  part("code").addEventListener("input", () => checker.answerIfAsked());
  part("button").addEventListener("click", () => checker.answer());
  if (!globalThis.crypto?.subtle) {
    checker.setRecord(null, notice(NO_CRYPTO));
  } else if (part("copy")) {
    checker.load(part("copy").textContent);
  } else {
    const loadChosen = () => part("file").files[0] && checker.load(copyIn(part("file").files[0]));
    part("file").addEventListener("change", loadChosen);
    loadChosen(); // A browser may keep the choice when the page is reloaded.
  }
}

start();
