// Keeps the chapters that are out of sight from being laid out before the boards. It runs ahead of the first paint.

const { classList } = document.documentElement;
const layOutEverything = () => classList.remove("boards-first");
const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));

// A link to a heading, a reload and Back all need the chapters' true heights, to land in the right place.
if (visit?.type === "navigate" && !location.hash) classList.add("boards-first");
addEventListener("scroll", layOutEverything, { once: true });
addEventListener("load", layOutEverything);
