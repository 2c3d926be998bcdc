// Shows the frames that docs/td_site/steppers.py recorded. Nothing is computed here.

function start(stepper) {
  const frames = JSON.parse(stepper.querySelector("script").textContent);
  const part = (name) => stepper.querySelector(`[name=${name}]`);
  const mark = (selector, name, isOn) =>
    stepper.querySelectorAll(selector).forEach((element, i) => element.classList.toggle(name, isOn(i)));
  const last = frames.length - 1;
  let at = 0;
  let hidden = false;

  function show(index, hide = false) {
    at = Math.max(0, Math.min(last, index));
    const frame = frames[at];
    hidden = hide && part("try").checked && frame.changed.length > 0;
    const table = hidden ? frames[at - 1] : frame;
    mark(".line", "active", (i) => i === frame.line);
    mark(".cell", "here", (i) => i === frame.cell);
    mark(".entry", "changed", (i) => frame.changed.includes(i));
    mark(".entry", "greedy", (i) => table.greedy.includes(i));
    stepper.querySelectorAll(".entry").forEach((entry, i) => (entry.textContent = table.entries[i]));
    stepper.querySelector(".sum").textContent = `${frame.place}\n${hidden ? frame.question : frame.text}`;
    part("position").value = at;
    part("next").textContent = hidden ? "Show the answer" : "Next line";
    part("back").ariaDisabled = at === 0;
    part("next").ariaDisabled = part("update").ariaDisabled = at === last && !hidden;
  }

  const nextUpdate = () => frames.findIndex((frame, i) => i > at && (frame.changed.length || i === last));
  const forward = (index) => (hidden || at === last ? show(at) : show(index, true));
  part("back").addEventListener("click", () => show(at - 1));
  part("next").addEventListener("click", () => forward(at + 1));
  part("update").addEventListener("click", () => forward(nextUpdate()));
  part("position").addEventListener("input", ({ target }) => show(target.valueAsNumber, true));
  part("try").addEventListener("change", () => show(at));
  show(0);
}

document.querySelectorAll(".stepper").forEach(start);
