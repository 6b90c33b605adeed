// Safari may clear the storage of a site that goes unused for a week. Ask the browser not to.

import { Component, h as create } from "../../../vendor/preact/preact.js";
import { h } from "./view.js";

/**
 * @typedef {{ remedy: string }} Props
 * @typedef {{ isAtRisk: boolean }} State
 */

/** @extends {Component<Props, State>} */
class KeepingNote extends Component {
  async componentDidMount() {
    const isKept = await navigator.storage?.persist?.().catch(() => false);
    this.setState({ isAtRisk: !isKept });
  }

  render() {
    const risk = "This browser may clear what it remembers if you stay away for a week.";
    return this.state.isAtRisk && h("p.hint", {}, `${risk} ${this.props.remedy}`);
  }
}

/**
 * Show it once the reader has something stored. It says nothing if the browser promises to keep that.
 * @param {string} [remedy]
 */
export const keepingNote = (remedy = "To keep a copy, press Save file.") =>
  create(KeepingNote, { remedy });
