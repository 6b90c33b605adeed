// The charts' library. It is large, so it is fetched only when a chart is needed.

import { element, one } from "../base/dom.js";

const address = () => one(".chart[data-src]").dataset.src ?? "";

const loaded = () => /** @type {any} */ (window).Plotly;

function library() {
  if (!loaded()) throw new Error("The charts' library could not be loaded.");
  return loaded();
}

/** @type {Promise<any> | undefined} */
let loading;

/** After a failure, the next call tries afresh. */
export async function plotly() {
  if (loaded()) return loaded();
  loading ??= new Promise((settle) => {
    const script = element("script", { src: address() });
    script.onload = script.onerror = settle;
    document.head.append(script);
  });
  await loading;
  loading = undefined;
  return library();
}

/** A browser that is about to print waits for no promise, but it does wait for this request. */
export function plotlyAtOnce() {
  if (!loaded()) {
    const request = new XMLHttpRequest();
    request.open("GET", address(), false);
    request.send();
    if (request.status === 200) document.head.append(element("script", {}, request.responseText));
  }
  return library();
}
