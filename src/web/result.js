// Shows what the core wrote: the advice, the pictures, the lesson or the quiz, beside the report.
/* global $, setUp, centreGraphs, showFailures */
/* exported Result */
"use strict";

// A seed is short enough to type again.
const MOST_SEED = 9999;

// The core escapes all that comes from the input, and the page's policy runs no script in it.
function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const holder = document.createElement("div");
  holder.append(template.content);
  return holder;
}

function wrap(nodes) {
  const box = document.createElement("div");
  box.append(...nodes);
  return box;
}

// Takes the body of an HTML report apart.
function split(html) {
  const body = parse(html);
  setUp(body);
  const lines = body.querySelector("#report") || wrap([]);
  lines.remove();
  const pictures = wrap(body.querySelectorAll("figure"));
  const words = wrap([...body.querySelectorAll(".columns > div > *, main > :not(.columns)")]);
  return { about: body.querySelectorAll("header > :not(nav)"), words, pictures, lines };
}

function viewPictures({ pictures, lines }) {
  return { content: pictures, lines, failures: [] };
}

class Result {
  // ATTEMPT runs an async function, and deals with its interruption.
  constructor(core, attempt) {
    this.core = core;
    this.attempt = attempt;
    this.questions = [];
    this.views = {}; // by their tabs, each with its content, its report's lines and its failures
  }

  attach() {
    const on = (id, type, handle) => {
      $(id).addEventListener(type, (event) => this.attempt(() => handle.call(this, event)));
    };
    this.tabs = [...document.querySelectorAll("[role=tab]")];
    for (const tab of this.tabs) {
      on(tab.id, "click", () => this.select(tab.value));
      on(tab.id, "keydown", this.moveAmongTabs);
    }
    on("ask", "submit", this.ask);
    on("copy", "click", this.copy);
    on("view", "submit", (event) => (event.target.id === "seed" ? this.restartQuiz(event) : this.mark(event)));
    on("result", "click", this.follow);
    on("lines", "click", this.explain);
    on("lines", "keydown", (event) => event.key === "Enter" && this.explain(event));
    on("lines", "mouseover", this.tellMeaning);
    on("lines", "focusin", this.tellMeaning);
    on("side", "keydown", (event) => event.key === "Escape" && this.closeExplanation());
    on("close", "click", this.closeExplanation);
  }

  showAdvice({ about, words, lines }, failures) {
    $("about").replaceChildren(...about);
    this.views.advice = { content: words, lines, failures };
    return this.select("advice");
  }

  open({ text, failures }) {
    this.views = {};
    return this.showAdvice(split(text), failures);
  }

  // The first advice does not wait for its pictures and the report's lines.
  complete() {
    this.completion = this.fetchRest();
    return this.completion;
  }

  async fetchRest() {
    const { views } = this;
    views.pictures = await this.fetchView("pictures");
    views.advice.lines = views.pictures.lines;
    if (this.views === views && this.wanted === "advice") this.showLines(views.advice.lines);
  }

  async fetchView(name, seed = 1 + Math.floor(Math.random() * MOST_SEED)) {
    if (name === "pictures") {
      return viewPictures(split((await this.core.call("advise", { questions: this.questions })).text));
    }
    const { text, failures } = await (name === "quiz" ? this.core.call("quiz", { seed }) : this.core.call("teach"));
    if (name === "quiz" || text === "") return { content: parse(text), failures };
    const { words, lines } = split(text);
    return { content: words, lines, failures };
  }

  async select(name) {
    const { views } = this;
    this.wanted = name;
    if (!views[name]) views[name] = await this.fetchView(name);
    if (this.wanted !== name || this.views !== views) return;
    for (const tab of this.tabs) {
      tab.setAttribute("aria-selected", tab.value === name);
      tab.tabIndex = tab.value === name ? 0 : -1;
    }
    $("result").dataset.view = name;
    $("pane").setAttribute("aria-labelledby", `${name}-tab`);
    $("view").replaceChildren(views[name].content);
    showFailures($("pane"), views[name].failures);
    $("pane").scrollTop = 0;
    centreGraphs($("view"));
    this.showLines(views[name].lines);
  }

  showLines(lines) {
    $("side").hidden = !lines;
    if (!lines || lines.isConnected) return;
    this.closeExplanation();
    $("lines").replaceChildren(lines);
    const first = lines.querySelector(".cited [href='#f1']") || lines.querySelector(".cited");
    const below = first ? first.getBoundingClientRect().top - $("lines").getBoundingClientRect().top : 0;
    $("lines").scrollTop += below > $("lines").clientHeight / 2 ? below - $("lines").clientHeight / 3 : -Infinity;
  }

  moveAmongTabs(event) {
    const at = this.tabs.indexOf(event.target);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return undefined;
    const tab = this.tabs.at(to % this.tabs.length);
    event.preventDefault();
    tab.focus();
    return this.select(tab.value);
  }

  // A link leads between a finding and its line, and leaves nothing in the history.
  async follow(event) {
    const link = event.target.closest("a[href^='#']");
    if (!link) return;
    event.preventDefault();
    const id = link.getAttribute("href").slice(1);
    if (!$(id)) await this.completion;
    if (!$(id)) await this.select("advice");
    const target = $(id);
    if (!target) return;
    if (target instanceof HTMLDetailsElement) target.open = true;
    else this.point(target);
    target.scrollIntoView({ block: target.open ? "start" : "center", inline: "start" });
    const stop = target.querySelector("summary, mark[tabindex]") || target.querySelector("[tabindex]");
    if (stop) stop.focus({ preventScroll: true });
  }

  point(line) {
    $("lines").querySelectorAll(".pointed").forEach((other) => other.classList.remove("pointed"));
    if (line) line.classList.add("pointed");
  }

  tellMeaning({ target }) {
    if (target.dataset.tip) $("meaning").textContent = target.dataset.tip;
  }

  async explain({ target }) {
    const line = target.closest(".lines > [id]");
    if (!line || target.closest("a") || !getSelection().isCollapsed) return;
    const [report, number, offset = 0] = line.id.slice(1).split("-").map(Number);
    const { text } = await this.core.call("explain", { report, line: number, offset });
    $("meaning").textContent = target.dataset.tip || "";
    $("row").replaceChildren(...parse(text).childNodes);
    $("row").scrollTop = 0;
    this.point(line);
    line.firstChild.scrollIntoView({ block: "nearest" });
  }

  closeExplanation() {
    $("meaning").textContent = "";
    $("row").replaceChildren();
    this.point(null);
  }

  // The latest question is answered at the top.
  async ask() {
    const field = $("ask").querySelector("input");
    const question = field.value.trim();
    if (question === "") return;
    this.questions = [question, ...this.questions.filter((other) => other !== question)];
    const { text, failures } = await this.core.call("advise", { questions: this.questions });
    const parts = split(text);
    this.views.pictures = viewPictures(parts);
    await this.showAdvice(parts, failures);
    field.select();
  }

  async copy() {
    const button = $("copy");
    const { text } = await this.core.call("advise", { questions: this.questions, format: "markdown" });
    try {
      await navigator.clipboard.writeText(text);
    } catch (error) {
      // A page that came by plain HTTP has no clipboard.
      showFailures($("pane"), [`${$("words").dataset.copy}\n${text}`]);
      getSelection().selectAllChildren($("pane").querySelector(".failure pre"));
      $("pane").scrollTop = 0;
      return;
    }
    const label = button.dataset.label || button.textContent;
    button.dataset.label = label;
    button.textContent = button.dataset.done;
    setTimeout(() => { button.textContent = label; }, 2000);
  }

  async restartQuiz({ target }) {
    this.views.quiz = await this.fetchView("quiz", target.querySelector("input").valueAsNumber);
    await this.select("quiz");
    $("view").focus();
  }

  async mark({ target: form, submitter }) {
    const isTyped = !submitter || !submitter.hasAttribute("value");
    const reply = isTyped ? form.querySelector("input").value : submitter.value;
    const { text, score } = await this.core.call("mark", { index: Number(form.dataset.index), reply });
    const verdict = form.querySelector(".verdict");
    verdict.replaceChildren(...parse(text).childNodes);
    if (!score) return;
    if (!isTyped) submitter.classList.add("chosen");
    form.querySelector("fieldset").disabled = true;
    verdict.focus();
    this.views.quiz.content.querySelector("#score").textContent = score;
  }
}
