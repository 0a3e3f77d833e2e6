// Fills the page from its data, and steps through the story. All data goes in as text.

/* global darkScheme, drawBoard, drawSample, looksAt */

/**
 * @type {{heading: string, subject: string, words: Record<string, string>, story: ?Story,
 *   report: {heading: string, text: string, verbatim: boolean}[]}}
 */
const data = JSON.parse(select("#data").textContent ?? "");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const MOTION_MS = 420;

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
function select(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/**
 * @param {string} tag
 * @param {...(Node | string)} children
 */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/**
 * @param {HTMLElement} control
 * @param {string} name
 */
function label(control, name) {
  control.title = name;
  control.setAttribute("aria-label", name);
}

/**
 * @param {Story} story
 * @param {Candidate[]} candidates
 * @param {(candidate: ?Candidate) => void} light
 */
function candidateTable(story, candidates, light) {
  const rows = candidates.map((candidate) => {
    const keys = candidate.keys.map((key) => element("td", `${key}`));
    const row = element("tr", element("td", drawSample(story, { look: candidate.look })), ...keys);
    row.tabIndex = 0;
    row.onmouseenter = row.onfocus = () => light(candidate);
    row.onmouseleave = row.onblur = () => light(null);
    return row;
  });
  const head = element("tr", element("td"), ...story.keys.map((key) => element("th", key)));
  return element("table", element("caption", data.words.candidates), element("thead", head), element("tbody", ...rows));
}

/** @param {Story} story */
function showLegend(story) {
  const entries = story.keyed.map((look) => element("li", drawSample(story, { look }), story.looks[look].name));
  if (story.pivot) {
    const look = story.looks.findIndex((look) => look.pattern === "Symbol");
    entries.push(element("li", drawSample(story, { look, removed: true }), data.words.removed));
    entries.push(element("li", drawSample(story, { mark: "ring" }), story.pivot));
  }
  if (story.parting !== null) entries.push(element("li", drawSample(story, { mark: "flag" }), data.words.differs));
  select("#legend").replaceChildren(...entries);
}

/** @param {Scene} scene */
function moves(scene) {
  return scene.frames.some((frame) => frame.turn || frame.drops);
}

/** @param {Story} story */
function replay(story) {
  const last = story.scenes.length - 1;
  const scrub = /** @type {HTMLInputElement} */ (select("#scrub"));
  const template = /** @type {HTMLTemplateElement} */ (select("#run")).content;
  const runs = story.scenes[0].frames.map((_, run) => {
    const article = /** @type {HTMLElement} */ (select("article", template).cloneNode(true));
    select(".label", article).textContent = story.labels[run] ?? "";
    return { article, cells: /** @type {number[]} */ ([]), lit: /** @type {?Candidate} */ (null) };
  });
  let index = 0;
  let movingUntil = 0;
  let request = 0;
  let timer = 0;

  function draw() {
    const left = Math.max(0, movingUntil - performance.now()) / MOTION_MS;
    const { frames, differing = [] } = story.scenes[index];
    runs.forEach(({ article, cells, lit }, run) => {
      const width = parseFloat(getComputedStyle(article).gridTemplateColumns);
      // Blocks gather speed as they fall; a turn starts and ends gently.
      const remaining = frames[run].turn ? left * left * (3 - 2 * left) : 1 - (1 - left) ** 2;
      const canvas = /** @type {HTMLCanvasElement} */ (select("canvas", article));
      const height = Math.max(260, innerHeight - 200);
      drawBoard(canvas, story, frames[run], cells, { room: [width, height], remaining, differing, lit });
    });
    cancelAnimationFrame(request);
    if (left) request = requestAnimationFrame(draw);
  }

  /** @param {number} target */
  function show(target) {
    const forward = target === index + 1 && target <= last;
    index = Math.min(Math.max(target, 0), last);
    const { frames, remark = "" } = story.scenes[index];
    movingUntil = forward && moves(story.scenes[index]) && !reducedMotion.matches ? performance.now() + MOTION_MS : 0;
    scrub.value = `${index}`;
    select("#position").textContent = `${index + 1} / ${last + 1}`;
    select("#remark").textContent = remark;
    runs.forEach((run, which) => {
      const { title, tally, notes, candidates } = frames[which];
      /** @param {?Candidate} candidate */
      const light = (candidate) => {
        run.lit = candidate;
        draw();
      };
      const table = candidates ? [candidateTable(story, candidates, light)] : [];
      select(".notes", run.article).replaceChildren(...notes.map((note) => element("p", note)), ...table);
      select(".title", run.article).textContent = title;
      select(".tally", run.article).textContent = tally;
      select("canvas", run.article).setAttribute("aria-label", `${title}, ${tally}`);
      run.cells = looksAt(story, index, which);
      run.lit = null;
    });
    draw();
  }

  /** @param {boolean} playing */
  function play(playing) {
    clearInterval(timer);
    if (playing) show(index === last ? 0 : index + 1);
    // A long run with nothing in motion goes by faster.
    const pace = last < 20 || story.scenes.some((scene) => moves(scene)) ? 800 : 160;
    timer = playing ? window.setInterval(() => (index < last ? show(index + 1) : play(false)), pace) : 0;
    select("#play").classList.toggle("playing", playing);
    label(select("#play"), playing ? data.words.pause : data.words.play);
  }

  /** @param {number} target */
  function go(target) {
    play(false);
    show(target);
  }

  /** @type {[string, string, () => void][]} a button, its key, and what both do */
  const controls = [
    ["first", "Home", () => go(0)],
    ["back", "ArrowLeft", () => go(index - 1)],
    ["play", " ", () => play(!timer)],
    ["forward", "ArrowRight", () => go(index + 1)],
    ["last", "End", () => go(last)],
  ];
  for (const [id, , act] of controls) {
    label(select(`#${id}`), data.words[id]);
    select(`#${id}`).onclick = act;
  }
  addEventListener("keydown", (event) => {
    const act = controls.find(([, key]) => key === event.key)?.[2];
    if (!act || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    act();
  });
  // Some browsers click a focused button when space comes up, which would undo the key.
  addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
  addEventListener("resize", draw);
  darkScheme.addEventListener("change", () => {
    showLegend(story);
    show(index);
  });

  scrub.max = `${last}`;
  scrub.oninput = () => go(Number(scrub.value));
  label(scrub, data.words.step);
  const toParting = select("#to-parting");
  toParting.hidden = story.parting === null;
  toParting.textContent = data.words.toParting;
  toParting.onclick = () => go(story.parting ?? 0);
  select("#keys").textContent = data.words.keys;
  select("#runs").append(...runs.map((run) => run.article));
  select("#replay").hidden = false;
  showLegend(story);
  index = story.parting ?? 0;
  go(index);
}

document.title = `${data.heading} · ${data.subject}`;
select("#heading").textContent = data.heading;
select("#subject").textContent = data.subject;
for (const { heading, text, verbatim } of data.report) {
  const section = element("div", element("h3", heading), element(verbatim ? "pre" : "p", text));
  section.classList.toggle("verbatim", verbatim);
  select("#report").append(section);
}
if (data.story) replay(data.story);
