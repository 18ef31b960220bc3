"use strict";
const form = document.getElementById("filters");
const findings = [...document.querySelectorAll(".finding")];

function filter() {
  const words = form.search.value.toLowerCase().split(/\s+/);
  const chosen = [...form.querySelectorAll("select")].filter((select) => select.value);
  for (const finding of findings) {
    const text = finding.textContent.toLowerCase();
    const has = (select) => finding.dataset[select.name].split(" ").includes(select.value);
    finding.hidden = !chosen.every(has) || !words.every((word) => text.includes(word));
  }
  const shown = findings.filter((finding) => !finding.hidden).length;
  form.querySelector("output").value = `${shown} of ${findings.length}`;
}

// A link leads to its finding, whatever the filters say.
function reveal(hash) {
  const finding = document.getElementById(hash.slice(1))?.closest(".finding");
  if (!finding) return;
  if (finding.hidden) {
    form.reset();
    filter();
  }
  finding.open = true;
  finding.scrollIntoView();
}

function textToCopy(finding, what) {
  const [command, ir] = [".command", ".ir"].map((part) => finding.querySelector(part).textContent);
  let end = "IR";
  while (ir.split("\n").includes(end)) end += "_";
  const both = `${command.replace(/cases\/\S+/, "-")} <<'${end}'\n${ir}\n${end}\n`;
  return { link: finding.querySelector(".self").href, command, ir, both }[what];
}

async function copy(button) {
  const label = button.textContent;
  const text = textToCopy(button.closest(".finding"), button.dataset.copy);
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page that is served without TLS has no clipboard.
    prompt("Copy this:", text);
    return;
  }
  button.textContent = "Copied";
  setTimeout(() => (button.textContent = label), 1000);
}

if (form) {
  document.querySelectorAll("#filters, button").forEach((element) => (element.hidden = false));
  form.addEventListener("input", filter);
  form.addEventListener("submit", (event) => event.preventDefault());
  addEventListener("hashchange", () => reveal(location.hash));
  addEventListener("click", ({ target }) => {
    if (target.dataset.copy) copy(target);
    if (target.hash && target.hash === location.hash) reveal(target.hash);
  });
  filter();
  reveal(location.hash);
}
