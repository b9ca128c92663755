// The pages' share of the catalogue and of the translations, which they import as `#choices`.

import { writeFile } from "node:fs/promises";
import { attributesOf, readCatalogue, readGeometry } from "./catalogue.js";
import { at } from "./paths.js";
import { languageCodes, nameOf } from "./translations.js";

/** The panel's menu of widgets: the two boards, each figure and each of its steps, each player and each scene. */
export function listOffers() {
  return readCatalogue().flatMap(({ tag, own, kinds }) =>
    (kinds.length ? kinds : [own]).flatMap(({ name, title, summary, squares, isDiagram, attributes, phrases }) => {
      const menu = (/** @type {string} */ attribute) => attributes.find(({ name }) => name === attribute)?.menu ?? [];
      const [group, kind] = name ? [own.title, { kind: name }] : [title, undefined];
      const whole = {
        value: name || "puzzle",
        title,
        group,
        tag,
        attributes: { ...kind },
        squares,
        ...(isDiagram && { isDiagram }),
        words: [summary],
      };
      const players = menu("player").map(({ value, title }) => ({
        ...whole,
        value,
        title,
        attributes: { player: value },
      }));
      const steps = menu("step").map(({ value, title: english, unused }) => {
        const phrase = phrases.find((one) => one.english === english);
        return {
          ...whole,
          value: `${name || "scene"}/${value}`,
          ...(name ? { title: `${title}: ${english}` } : { title: english, group: "Scenes of the story" }),
          attributes: { ...kind, step: value },
          ...(unused === "position" && { squares: null }),
          ...(unused === "target" && { hasNoTarget: true }),
          words: [phrase ? `${phrase.key}=${english}` : english, summary],
        };
      });
      return [...(players.length ? players : [whole]), ...steps];
    }),
  );
}

/** The panel's menus of options, by attribute. */
export function listMenus() {
  const options = readCatalogue()
    .flatMap(attributesOf)
    .filter(({ name }) => ["labels", "theme"].includes(name));
  return Object.fromEntries(
    options.map(({ name, menu }) => [name, menu.map(({ value, title }) => ({ value, title }))]),
  );
}

export async function writeChoices() {
  const attributes = readCatalogue().flatMap(attributesOf);
  const choices = {
    linkAttributes: [...new Set(attributes.filter(({ isInLinks }) => isInLinks).map(({ name }) => name))],
    menus: listMenus(),
    widgets: listOffers(),
    languages: languageCodes().map((code) => ({ code, name: nameOf(code) })),
    ...readGeometry(),
  };
  await writeFile(at("target/choices.json"), JSON.stringify(choices));
}
