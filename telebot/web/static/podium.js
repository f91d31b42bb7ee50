// How a game ended, and the table's tally.

/** @import { Finisher, Table } from "./frames.js" */
import { figure } from "./art.js";
import { byId, make } from "./dom.js";

const MOST_STEPS = 4;
let drawn = "";

/** @param {Table} table */
export function draw({ podium, seats, tally, tally_heading, you }) {
  byId("podium").hidden = !podium.length;
  byId("game").classList.toggle("over", podium.length > 0);
  const wanted = JSON.stringify([podium, podium.length && seats, tally, tally_heading, you]);
  if (wanted === drawn) return;
  drawn = wanted;

  // With more players the steps would be too narrow for names, so those in between watch from below.
  const crowd = podium.length > MOST_STEPS ? podium.slice(2, -2) : [];
  const onSteps = podium.filter((one) => !crowd.includes(one));
  /** @param {Finisher} finisher */
  const named = ({ seat }) => make("bdi", seat === you ? "name own" : "name", seats[seat].name);

  const steps = onSteps.map((finisher, index) => {
    const { bot, standing } = seats[finisher.seat];
    const number = make("b", "number", String(standing.score ?? podium.indexOf(finisher) + 1));
    const block = make("div", "block", named(finisher), make("span", "title", finisher.title), number);
    const step = make("li", "step", figure(finisher.figure, bot), block);
    step.style.setProperty("--rise", String(1 - index / (onSteps.length - 1)));
    return step;
  });
  byId("steps").replaceChildren(...steps);
  const watching = crowd.flatMap((one) => [` ${podium.indexOf(one) + 1}.\u00a0`, named(one)]);
  byId("crowd").replaceChildren(...(crowd.length ? [`${crowd[0].title}:`, ...watching] : []));
  byId("tally-heading").textContent = tally_heading;
  byId("results").hidden = !tally.length;
  byId("tally").replaceChildren(
    ...tally.map(([name, counts]) => make("li", "", make("bdi", "", name), make("span", "", counts))),
  );
}
