// Words messages from a Fluent catalogue. The build uses it too, and locales/english.py is its twin on CPython.

import { FluentBundle, FluentNumber, FluentType } from "@fluent/bundle";

/** @import { FluentResource, FluentValue, FluentVariable } from "@fluent/bundle" */
/** @import { Message, Wordable } from "../protocol.js" */

// A page's first Intl.NumberFormat or ListFormat would slow its start by a fifteenth. So small numbers and plain
// lists, which are all that the first view has, do without.
const COMMA = { id: "page-list-comma" };
const FULL_STOP = { id: "page-full-stop" };
const SENTENCE_GAP = { id: "page-sentence-gap" };

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const DATE_STYLES = {
  weekday: { weekday: "short" },
  day: { day: "numeric", month: "long" },
  month: { month: "long", year: "numeric" },
  full: { day: "numeric", month: "long", year: "numeric" },
};

const MOST_REMEMBERED = 1000;

// Each argument that FORM may add, as a message sees it without FORM: it then takes its default variant.
const PLAIN_FORM = { case: "" };

/**
 * A message or a list as an argument. It is worded where the pattern places it, so a function can alter it first.
 * @extends {FluentType<Message | Wordable[]>}
 */
class Phrase extends FluentType {
  /**
   * @param {Message | Wordable[]} value
   * @param {Wording} wording
   */
  constructor(value, wording) {
    super(value);
    this.wording = wording;
  }

  toString() {
    return this.wording.wordOnce(this.value);
  }
}

/** A whole number under 1,000. */
class SmallNumber extends FluentNumber {
  toString() {
    return String(this.value);
  }
}

export class Wording {
  /** @type {Map<string, string>} By the value's JSON. */
  #remembered = new Map();
  /** @type {Partial<Record<Intl.ListFormatType, Intl.ListFormat>>} Each is slow to make. */
  #listFormats = {};

  /**
   * @param {FluentResource} resource
   * @param {(error: Error) => void} report Told of each fault in the catalogue or a message.
   */
  constructor(resource, report) {
    this.report = report;
    this.locale = String(resource.body.find(({ id }) => id === "page-locale")?.value);
    this.bundle = new FluentBundle(this.locale, {
      useIsolating: false,
      functions: {
        AND: ([list]) => this.join(listed(list), "conjunction"),
        OR: ([list]) => this.join(listed(list), "disjunction"),
        DATE: ([date, style]) => this.date(String(date), String(style)),
        FORM: ([phrase], named) => new Phrase(inflected(phrase.valueOf(), named), this),
      },
    });
    for (const error of this.bundle.addResource(resource)) report(error);
  }

  /**
   * @param {Wordable} value
   * @returns {string}
   */
  word(value) {
    if (typeof value === "string") return value;
    if (typeof value === "number") return value.toLocaleString(this.locale);
    if (Array.isArray(value)) return value.map((item) => this.wordOnce(item)).join(this.word(COMMA));
    if (value.id === "sentences")
      return /** @type {Wordable[]} */ (value.of)
        .map((part) => this.sentence(part))
        .join(this.word(SENTENCE_GAP));
    return this.format(value);
  }

  /**
   * For the parts of a message. A move names the same cards and piles as the last one did.
   * @param {Wordable} value
   */
  wordOnce(value) {
    if (this.#remembered.size > MOST_REMEMBERED) this.#remembered.clear();
    const key = JSON.stringify(value);
    const words = this.#remembered.get(key) ?? this.word(value);
    this.#remembered.set(key, words);
    return words;
  }

  /** @param {Wordable} value */
  sentence(value) {
    const words = this.word(value);
    const stop = /(^|[.?!…。？！])$/.test(words) ? "" : this.word(FULL_STOP);
    return capitalised(words) + stop;
  }

  /** @param {Message} message */
  format({ id, ...given }) {
    const pattern = this.bundle.getMessage(id)?.value;
    if (!pattern) {
      this.report(new Error(`The catalogue has no message "${id}"`));
      return id;
    }
    /** @type {Record<string, FluentVariable>} */
    const variables = { ...PLAIN_FORM };
    for (const [name, value] of Object.entries(given)) variables[name] = this.variable(value);
    /** @type {Error[]} */
    const errors = [];
    const words = this.bundle.formatPattern(pattern, variables, errors);
    for (const { message } of errors) this.report(new Error(`In the message "${id}": ${message}`));
    return words;
  }

  /** @param {Wordable} value */
  variable(value) {
    if (typeof value === "object") return new Phrase(value, this);
    return typeof value === "number" && /^\d{1,3}$/.test(String(value)) ? new SmallNumber(value) : value;
  }

  /**
   * @param {string} date YYYY-MM-DD
   * @param {string} style
   */
  date(date, style) {
    return new Date(`${date}T12:00`).toLocaleDateString(this.locale, DATE_STYLES[style]);
  }

  /**
   * @param {Wordable[]} items
   * @param {Intl.ListFormatType} type
   */
  join(items, type) {
    this.#listFormats[type] ??= new Intl.ListFormat(this.locale, { type });
    return this.#listFormats[type].format(items.map((item) => this.wordOnce(item)));
  }
}

/** @param {string} words */
export function capitalised(words) {
  return words.replace(/^[¿¡]?./, (start) => start.toUpperCase());
}

/** @param {FluentValue} list */
function listed(list) {
  return /** @type {Wordable[]} */ (list.valueOf());
}

/**
 * `FORM($card, case: "dative")` gives a message, or each message of a list, further arguments.
 * @param {any} value
 * @param {Record<string, FluentValue>} named
 * @returns {any}
 */
function inflected(value, named) {
  if (Array.isArray(value)) return value.map((item) => inflected(item, named));
  if (typeof value !== "object") return value;
  return { ...value, ...Object.fromEntries(Object.entries(named).map(([name, it]) => [name, it.valueOf()])) };
}
