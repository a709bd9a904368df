// Says why, when the game cannot start. It stands apart from main.js, which may be the file that failed, and
// takes its words from the page itself.

function explainFailure() {
  const splash = document.querySelector(".splash");
  const id = typeof WebAssembly === "object" ? "page-start-failed" : "page-needs-webassembly";
  const words = document.querySelector(`template[data-text="${id}"]`);
  if (!splash || !words) return;
  splash.classList.add("failed");
  splash.innerHTML = words.innerHTML;
}

addEventListener("start-failed", explainFailure);
// Failures to load a script or a style sheet do not bubble.
addEventListener("error", explainFailure, true);
addEventListener("unhandledrejection", explainFailure);
addEventListener("DOMContentLoaded", () => {
  const styled = getComputedStyle(document.documentElement).getPropertyValue("--felt");
  if (typeof WebAssembly !== "object" || !styled) explainFailure();
});
