// The page's end of the worker. Calls are answered in their order.
/* exported Core, Interruption, $ */
"use strict";

const $ = (id) => document.getElementById(id);

// Gives the text of the element ID once all of it is parsed. The script comes before the large
// ones, so that the worker starts, and unpacks the module, meanwhile.
function awaitText(id) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => look());
    function look() {
      if (!$(id)?.nextElementSibling) return;
      observer.disconnect();
      resolve($(id).textContent);
    }
    observer.observe(document.body, { childList: true });
    look();
  });
}

// Why a call got no reply. REASON is the key of a sentence in #words, or "" where none is needed.
class Interruption extends Error {
  constructor(reason, subject = "") {
    super(reason);
    this.reason = reason;
    this.subject = subject;
  }
}

class Core {
  // WATCH is given each report of progress, and null when nothing is left to do.
  constructor(watch) {
    this.watch = watch;
    this.waiting = [];
    this.language = "en";
    this.url = URL.createObjectURL(new Blob([$("worker").textContent], { type: "text/javascript" }));
    this.started = new Promise((resolve) => { this.tellStart = resolve; });
    this.spawn();
  }

  spawn() {
    const worker = new Worker(this.url);
    worker.onmessage = ({ data }) => this.receive(data);
    for (const part of ["module", "spare"]) awaitText(part).then((text) => worker.postMessage({ part, text }));
    this.worker = worker;
  }

  receive({ progress, reply, hasStarted, hasStopped }) {
    if (hasStarted) {
      this.tellStart();
    } else if (progress) {
      this.watch(progress);
    } else if (hasStopped) {
      this.interrupt("stopped");
    } else {
      const { resolve, reject } = this.waiting.shift();
      if (this.waiting.length === 0) this.watch(null);
      if (reply.unreadable) reject(new Interruption("unreadable", reply.unreadable));
      else resolve(reply);
    }
  }

  // NAME and ARGUMENTS are as in session.h. FILES are pairs of a name and a Blob.
  call(name, args = {}, files = []) {
    if (!this.worker) this.spawn();
    this.worker.postMessage({ call: { call: name, language: this.language, ...args }, files });
    return new Promise((resolve, reject) => this.waiting.push({ name, resolve, reject }));
  }

  isOpening() {
    return this.waiting.some((call) => call.name === "open");
  }

  // WebAssembly cannot be stopped from outside, so the next call gets a new worker.
  interrupt(reason) {
    if (!this.worker) return;
    this.worker.onmessage = null;
    this.worker.terminate();
    this.worker = null;
    this.watch(null);
    this.waiting.splice(0).forEach(({ reject }) => reject(new Interruption(reason)));
  }
}
