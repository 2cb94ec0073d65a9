// Starts the page, and moves between the form and the result.
/* global $, Core, Input, Interruption, Result */
/* exported showFailures */
"use strict";

const FRAMES = JSON.parse($("frames").textContent);

// The first line of a message is a sentence, and the others are commands or quoted text.
function showFailures(place, messages) {
  const make = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
  place.querySelector(".failure").replaceChildren(...messages.flatMap((message) => {
    const [sentence, ...rest] = message.split("\n");
    return rest.length > 0 ? [make("p", sentence), make("pre", rest.join("\n"))] : [make("p", sentence)];
  }));
}

function showProgress(progress) {
  $("busy").hidden = !progress;
  if (!progress) return;
  const bar = $("busy").querySelector("progress");
  $("step").textContent = progress.text;
  if (progress.fraction >= 0) bar.value = progress.fraction;
  else bar.removeAttribute("value");
}

// Of the browser's languages, the first that has a frame.
function chooseLanguage() {
  const isTraditional = (tag) => new Intl.Locale(tag).maximize().script === "Hant";
  const shorten = (tag) => (/^zh\b/.test(tag) ? `zh-${isTraditional(tag) ? "TW" : "CN"}` : tag.split("-")[0]);
  return navigator.languages.flatMap((tag) => [tag, shorten(tag)]).find((tag) => tag in FRAMES) || "en";
}

class Page {
  constructor() {
    this.core = new Core(showProgress);
    this.result = new Result(this.core, (work) => this.attempt(work));
  }

  start(language) {
    $("app").innerHTML = FRAMES[language];
    this.core.language = document.documentElement.lang = $("language").value = language;
    this.input = this.input || new Input(() => this.attempt(() => this.advise([])));
    this.input.attach();
    this.result.attach();
    this.attach();
  }

  attach() {
    $("language").addEventListener("change", () => this.attempt(() => this.changeLanguage()));
    $("edit").addEventListener("click", () => this.showForm([]));
    $("busy").querySelector("button").addEventListener("click", () => this.core.interrupt("cancelled"));
    $("show-licences").addEventListener("click", () => {
      $("licences").querySelector("button").textContent = $("words").dataset.close;
      $("licences").showModal();
    });
    for (const button of $("examples").querySelectorAll("button")) {
      button.addEventListener("click", () => this.attempt(async () => {
        this.input.showExample((await this.core.call("example", { index: Number(button.value) })).files);
      }));
    }
  }

  async attempt(work) {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Interruption)) throw error;
      if (error.reason) this.showForm([$("words").dataset[error.reason].replace("%s", () => error.subject)]);
    }
  }

  showForm(failures) {
    $("result").hidden = true;
    $("start").hidden = false;
    showFailures($("start"), failures);
    scrollTo(0, 0);
    // On a touch screen that would raise the keyboard.
    if (!matchMedia("(pointer: coarse)").matches) this.input.report.area.focus({ preventScroll: true });
  }

  async advise(questions) {
    if (this.core.isOpening()) this.core.interrupt("");
    const { args, files } = this.input.gather();
    showProgress({ fraction: -1, text: "" });
    const reply = await this.core.call("open", { ...args, questions }, files);
    if (reply.text === "") {
      this.showForm(reply.failures);
      return;
    }
    $("start").hidden = true;
    $("result").hidden = false;
    // The Back button then leads to the form, and not away with the input.
    if (!history.state) history.pushState("result", "");
    this.result.questions = questions;
    await this.result.open(reply);
    scrollTo(0, 0);
    $("advice-tab").focus({ preventScroll: true });
    await this.result.complete();
  }

  async changeLanguage() {
    const isAdvised = !$("result").hidden || this.core.isOpening();
    if (this.core.isOpening()) this.core.interrupt("");
    this.start($("language").value);
    if (isAdvised) await this.advise(this.result.questions);
    $("language").focus();
  }
}

const page = new Page();
history.replaceState(null, "");
document.addEventListener("submit", (event) => event.target.method === "dialog" || event.preventDefault());
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && page.core.isOpening()) page.core.interrupt("cancelled");
});
addEventListener("popstate", () => page.showForm([]));
if (window.WebAssembly && window.DecompressionStream) {
  // Laying out the form would hold up the worker's start.
  page.core.started.then(() => {
    page.start(chooseLanguage());
    page.showForm([]);
  });
}
