// The playground's forms. Python runs in playground-worker.js, started by the first request.

const forms = [...document.querySelectorAll("form.playground")];
let worker = null;
let running = null; // the form that waits for an answer
let queued = null; // the latest request made meanwhile

const fields = (form) => [...form.elements].filter((field) => field.matches("textarea, select, input"));
const valueOf = (field) => (field.type === "checkbox" ? field.checked : field.value);
const storageKey = (field) => `td_reference:${field.form.id}:${field.name}`;

function say(form, status) {
  form.querySelector("[role=status]").textContent = status;
  form.elements.stop.disabled = running !== form;
}

function finish(status) {
  const form = running;
  running = null;
  say(form, status);
  const request = queued;
  queued = null;
  if (request) run(...request);
}

function stop(status) {
  worker.terminate();
  worker = queued = null;
  finish(status);
}

// Text nodes, but for the checkers' pointers to pages of this site.
function withLinks(text) {
  return text.split(/\bdocs\/([a-z]+(?:\/[a-z-]+)?\.md#[a-z0-9-]+)/).map((part, i) => {
    if (i % 2 === 0) return part;
    const link = document.createElement("a");
    link.href = new URL(`../${part.replace(".md", "/")}`, import.meta.url);
    link.textContent = `docs/${part}`;
    return link;
  });
}

function receive({ data }) {
  if (data.failure) return stop(`${data.failure} Press the button to try again.`);
  if (data.loaded) return say(running, "Running…");
  running.querySelector("pre").replaceChildren(...withLinks(data.text));
  // The board is drawn from numbers alone. Whatever the reader typed comes back in `text`.
  if (running.querySelector(".picture")) running.querySelector(".picture").innerHTML = data.board ?? "";
  finish("Done.");
}

function run(form, action) {
  if (running) {
    queued = [form, action];
    if (running !== form) say(form, "Waiting for the other panel to finish.");
    return;
  }
  running = form;
  const request = { action, fields: Object.fromEntries(fields(form).map((f) => [f.name, valueOf(f)])) };
  say(form, worker ? "Running…" : "Loading Python (about 7 MB)…");
  if (!worker) {
    worker = new Worker(new URL("playground-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = receive;
    worker.onerror = (error) => receive({ data: { failure: `Python could not start: ${error.message ?? "its worker did not load"}.` } });
    request.archive = document.getElementById("package-archive").textContent;
  }
  worker.postMessage(request);
}

function withStorage(form, use) {
  try {
    use(localStorage);
  } catch {
    say(form, "This browser does not let the page keep your work.");
  }
}

function showSliderValue(field) {
  if (field.type === "range") field.nextElementSibling.value = field.value;
}

function insertTemplate(form) {
  const { text } = form.elements;
  const template = form.elements.template.selectedOptions[0].dataset.text;
  const untouched = [...form.elements.template.options].some((option) => option.dataset.text === text.value);
  if (untouched || !text.value.trim() || confirm("Replace what you typed?")) {
    text.value = template;
    text.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

for (const form of forms) {
  for (const field of fields(form)) {
    withStorage(form, (storage) => {
      const saved = storage.getItem(storageKey(field));
      if (saved !== null) field[field.type === "checkbox" ? "checked" : "value"] = JSON.parse(saved);
    });
    showSliderValue(field);
  }
  form.addEventListener("input", ({ target }) => {
    withStorage(form, (storage) => storage.setItem(storageKey(target), JSON.stringify(valueOf(target))));
    showSliderValue(target);
    if (worker && form.querySelector(".board")) run(form, "learn");
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    run(form, event.submitter.value);
  });
  form.elements.stop.addEventListener("click", () => stop("Stopped."));
  form.elements.insert?.addEventListener("click", () => insertTemplate(form));
}
