// The frame of the site, and which view is in it.

import "#page/theme.css";
import "#page/player/player.css";
import "#page/report/report.css";
import "./site.css";

import { button, element } from "#page/dom.js";
import { mountBoard } from "./board/view.ts";
import { mountCheck } from "./check/view.ts";
import { locale, say, switchLocale } from "./words.ts";

const VIEWS = [
  { address: "#check", name: "checkView", mount: mountCheck },
  { address: "#board", name: "boardView", mount: mountBoard },
] as const;

let mounted = new AbortController();

function show(focus?: string) {
  mounted.abort();
  mounted = new AbortController();
  const view = VIEWS[/^#(board$|v=)/.test(location.hash) ? 1 : 0];
  const links = VIEWS.map(({ address, name }) =>
    element("a", { href: address, "aria-current": address === view.address ? "page" : "false" }, say(name)),
  );
  const translate = () => {
    switchLocale();
    show(".translate");
  };
  const header = element(
    "header",
    { class: "top" },
    element("h1", {}, element("img", { src: "icon.svg", alt: "" }), "gridwhy"),
    element("nav", { "aria-label": say("views") }, ...links),
    element("p", { class: "quiet" }, say("tagline")),
    button("translate", translate, say("otherLocale")),
  );
  const main = element("main");
  const notices = element("a", { href: "NOTICES.txt" }, say("notices"));
  document.documentElement.lang = locale();
  document.title = `gridwhy · ${say(view.name)}`;
  document.body.replaceChildren(header, main, element("footer", { class: "quiet" }, `${say("privacy")} `, notices));
  view.mount(main, mounted.signal);
  if (focus) header.querySelector<HTMLElement>(focus)?.focus();
}

addEventListener("hashchange", ({ newURL }) => {
  // The event comes late, and the view that is being left may have written its own address meanwhile.
  history.replaceState(null, "", newURL);
  show("[aria-current=page]");
});
show();
