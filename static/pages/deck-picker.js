/** Choosing a deck: the standard one, one of mine, or a file. It needs `decks/picker.css`. */

import { askForName, savedDecks } from "../decks/mine.js";
import { Upload } from "../decks/upload.js";
import { ask } from "../shell/dialogs.js";
import { h, morph } from "../shell/dom.js";
import { _ } from "../shell/i18n.js";
import { request, root } from "../shell/net/api.js";
import { reported } from "../shell/notices.js";

/** @import { Kept } from "../decks/types.js" */

/**
 * @typedef {object} Options
 * @property {string} game
 * @property {Kept[]} decks Mine, for that game.
 * @property {string | null} [deck] The digest to start from, null being the standard deck. If it is
 *   given, the picker is part of a form: it leaves alone the choice that the server remembers, and
 *   opens the editor in another tab.
 * @property {boolean} [editable] Whether the game has a card editor.
 * @property {number} [mostMib]
 * @property {() => Promise<boolean>} [identify] Becomes a guest, unless no name is typed yet.
 * @property {(deck: string | null) => void} [onChange]
 */

export class DeckPicker {
  #options;
  #decks;
  #inForm;
  /** @type {string | null} */
  #deck;
  /** @type {string | null} What to call the first deck, if it is not one of mine. */
  #foreignName = null;
  /** @type {Upload | null} */
  #upload = null;
  /** @type {Promise<unknown>} Requests go one after another, so that the last choice stands. */
  #requests = Promise.resolve();

  /** A picker for a form, which then adds its `element`. @param {Options} options */
  static create(options) {
    return new DeckPicker(h("details", { class: "deck-picker" }), options);
  }

  /**
   * The one that `templates/deck-picker.html` put in the page, with its data.
   *
   * @param {HTMLDetailsElement} element
   * @param {Options["identify"]} identify
   */
  static inPage(element, identify) {
    return new DeckPicker(element, { ...JSON.parse(element.dataset.start ?? ""), identify });
  }

  /**
   * @param {HTMLDetailsElement} element
   * @param {Options} options
   */
  constructor(element, options) {
    this.element = element;
    this.#options = options;
    this.#decks = options.decks;
    this.#inForm = options.deck !== undefined;
    const remembered = options.decks.find(({ chosen }) => chosen)?.deck;
    this.#deck = (this.#inForm ? options.deck : remembered) ?? null;
    savedDecks.addEventListener("message", ({ data }) => {
      if (data.game !== options.game) return;
      this.#decks = this.#decks.filter(({ deck }) => deck !== data.replaces);
      this.#add(data);
      // A deck that was saved for a form is not the next table's, nor the other way round.
      const follows = data.inForm === this.#inForm || data.replaces === this.#deck;
      if (follows) [this.#deck, this.#upload] = [data.deck, null];
      this.#draw();
      if (follows) options.onChange?.(this.#deck);
    });
    this.#draw();
  }

  /** The chosen deck's name, or null for the standard one. */
  get name() {
    return this.#deck && (this.#mine?.name ?? this.#foreignLabel);
  }

  get #foreignLabel() {
    const name = this.#foreignName;
    return name ? _("{name} (the preset’s copy)", { name }) : _("Someone else’s deck");
  }

  /**
   * Start again from another deck, as when a form is filled from a preset.
   *
   * @param {string | null} deck
   * @param {string | null} [name] What the preset calls it.
   */
  start(deck, name = null) {
    this.#options = { ...this.#options, deck };
    [this.#deck, this.#foreignName, this.#upload] = [deck, name, null];
    this.#draw();
  }

  get #mine() {
    return this.#decks.find(({ deck }) => deck === this.#deck);
  }

  /** The `deck` of a new room: null for the standard one, and false if the file was refused. */
  async digest() {
    await this.#requests;
    if (this.#upload && this.#upload.verdict !== "good") await this.#send(async () => true);
    if (!this.#upload || this.#upload.verdict === "good") return this.#deck;
    this.element.open = true;
    this.element.querySelector(".deck-report")?.scrollIntoView({ block: "nearest" });
    return false;
  }

  /** @param {() => Promise<unknown>} task */
  #inTurn(task) {
    this.#requests = this.#requests.then(() => reported(task())).catch(reportError);
    return this.#requests;
  }

  /** @param {Kept} kept */
  #add(kept) {
    this.#decks = [kept, ...this.#decks.filter(({ deck }) => deck !== kept.deck)];
  }

  /** @param {string | null} deck */
  async #tell(deck) {
    this.#options.onChange?.(deck);
    if (this.#inForm) return;
    await request("PUT", "/guests/me/chosen-deck", { game: this.#options.game, deck });
  }

  /** @param {string | null} deck */
  #choose(deck) {
    [this.#deck, this.#upload] = [deck, null];
    this.#draw();
    this.#inTurn(() => this.#tell(deck));
  }

  /** @param {HTMLInputElement} input */
  #take(input) {
    const [file] = input.files ?? [];
    if (!file) return;
    this.#upload = new Upload(file, this.#options.mostMib);
    // The same file, once mended, must count as a change.
    input.value = "";
    this.#draw();
    this.#send(this.#options.identify ?? (async () => true));
  }

  /** @param {() => Promise<boolean>} identify */
  #send(identify) {
    const [upload, { game }] = [this.#upload, this.#options];
    return this.#inTurn(async () => {
      const answer = await upload?.send(game, identify);
      if (answer?.name) this.#add({ game, deck: answer.deck, name: answer.name });
      const wanted = answer && upload === this.#upload;
      if (wanted) this.#deck = answer.custom ? answer.deck : null;
      this.#draw();
      if (wanted) await this.#tell(this.#deck);
    });
  }

  /** @param {Kept} kept */
  async #rename(kept) {
    const name = await askForName(_("The deck’s name"), kept.name);
    if (name === null) return;
    this.#inTurn(async () => {
      await request("PATCH", `/guests/me/decks/${kept.deck}`, { name });
      kept.name = name;
      this.#draw();
    });
  }

  /** @param {Kept} kept */
  async #forget(kept) {
    const detail = _("Its tables keep it. Download it first if you may want it again.");
    const question = _("Forget “{name}”?", { name: kept.name });
    const answers = [
      { value: false, label: _("Keep the deck") },
      { value: true, label: _("Forget the deck"), detail },
    ];
    if (!(await ask(question, answers))) return;
    this.#inTurn(async () => {
      await request("DELETE", `/guests/me/decks/${kept.deck}`);
      this.#decks = this.#decks.filter((other) => other !== kept);
      if (this.#deck === kept.deck) this.#choose(null);
      else this.#draw();
      this.element.querySelector("summary")?.focus();
    });
  }

  #draw() {
    const { name } = this;
    const none = this.#inForm ? _("Standard deck") : _("Bring your own deck");
    morph(
      this.element,
      h("summary", null, name ? [_("Your deck:"), " ", h("bdi", null, name)] : none),
      this.#list(),
      this.#actions(),
      h(
        "div",
        {
          key: "report",
          class: "deck-report",
          role: "status",
          "data-verdict": this.#upload?.verdict,
        },
        this.#report(),
      ),
    );
    const select = this.element.querySelector("select");
    if (select) select.value = this.#deck ?? "";
  }

  #list() {
    const { deck: first } = this.#options;
    const mine = this.#mine;
    const foreign = first && !this.#decks.some(({ deck }) => deck === first);
    if (this.#decks.length === 0 && !foreign) return null;
    /** @param {{currentTarget: HTMLSelectElement}} event */
    const onchange = ({ currentTarget }) => this.#choose(currentTarget.value || null);
    return h(
      "div",
      { key: "list", class: "deck-list" },
      h(
        "select",
        { class: "field", "aria-label": _("Deck"), onchange },
        h("option", { value: "" }, _("Standard deck")),
        foreign && h("option", { value: first }, this.#foreignLabel),
        this.#decks.map(({ deck, name }) => h("option", { value: deck }, name)),
      ),
      mine && quietButton(_("Rename"), () => this.#rename(mine)),
      mine && quietButton(_("Forget"), () => this.#forget(mine)),
    );
  }

  #actions() {
    const { game, editable = true } = this.#options;
    const query = new URLSearchParams(this.#deck ? { deck: this.#deck } : {});
    const file = `${root}/api/games/${game}/deck.xlsx?${query}`;
    if (this.#inForm) query.set("for", "form");
    const editor = { href: `${root}/decks/${game}?${query}`, target: this.#inForm && "_blank" };
    /** @param {{currentTarget: HTMLInputElement}} event */
    const onchange = ({ currentTarget }) => this.#take(currentTarget);
    const accept = ".xlsx,.ods,.xls,.csv,.tsv,.txt,text/csv";
    return h(
      "div",
      { key: "actions", class: "deck-actions" },
      editable && h("a", { class: "button", ...editor }, _("See and change the cards")),
      h("p", null, _("Or use Excel or LibreOffice, where one row is one card.")),
      h("a", { class: "button", href: file, download: true }, _("Download the deck")),
      h(
        "label",
        { class: "button" },
        _("Choose your file…"),
        h("input", { class: "visually-hidden", type: "file", accept, onchange }),
      ),
    );
  }

  #report() {
    if (!this.#upload) return null;
    const { name, verdict, report } = this.#upload;
    const remove = () => {
      this.#upload = null;
      this.#draw();
      this.element.querySelector("input")?.focus();
    };
    const button = verdict !== "good" && quietButton(_("Remove the file"), remove);
    return [h("header", null, h("bdi", null, name), button), report()];
  }
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
function quietButton(label, onclick) {
  return h("button", { type: "button", class: "button quiet", onclick }, label);
}
