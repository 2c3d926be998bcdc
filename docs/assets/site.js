// The copy buttons, and what the theme needs to be usable by keyboard and screen reader.

document.documentElement.classList.add("js");

for (const button of document.querySelectorAll("[data-copy]")) {
  const label = button.textContent;
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(button.dataset.copy);
      button.textContent = "Copied";
    } catch {
      button.textContent = "The browser refused to copy";
    }
    setTimeout(() => (button.textContent = label), 2000);
  });
}

document.querySelector(".md-search")?.setAttribute("aria-label", "Search");

// A region that scrolls sideways has to take focus, or the arrow keys cannot scroll it.
const focusIfScrolling = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
  }
});
addEventListener("load", () => {
  const regions = "div.maths, pre, pre > code, .md-typeset__scrollwrap, .tabbed-labels";
  document.querySelectorAll(regions).forEach((region) => focusIfScrolling.observe(region));
});
