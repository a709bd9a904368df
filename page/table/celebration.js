/**
 * The win: the cards stream into a turning wheel, which becomes a heart, beats out confetti, and flies home.
 * It is all Web Animations, so the compositor runs it and cancelling restores everything.
 */

/** @typedef {{ x: number, y: number, turn: number, scale: number }} Pose In the viewport; radians. */
/** @typedef {{ x: number, y: number, radius: number }} Stage */

const SECONDS = 5;
const KEYFRAMES = 60;
const FLIGHT = 0.6;
/** When each act begins and ends, in seconds. Cards set off one by one during `leave` and `home`. */
const ACTS = {
  leave: { from: 0, to: 1.1 },
  heart: { from: 2.1, to: 2.9 },
  beat: { from: 3, to: 3.4 },
  home: { from: 3.75, to: SECONDS - FLIGHT },
};
const CONFETTI = 70;
const CONFETTI_COLOURS = ["#ffcf40", "#fffefb", "#ef4b5d", "#7cc4ff", "#f0a63c"];
const LAYER = 1000;
const TAU = 2 * Math.PI;

/**
 * @param {Iterable<HTMLElement>} cardElements Stacked by z-index.
 * @param {HTMLElement} container Holds the cards, and is the area to fill.
 * @returns {{ finished: Promise<void>, skip(): void }} `finished` resolves after a skip too.
 */
export function celebrate(cardElements, container) {
  // A card still landing would be measured in mid-air, and dance out of line.
  for (const animation of container.getAnimations({ subtree: true })) {
    if (Number.isFinite(animation.effect?.getComputedTiming().endTime)) animation.finish();
  }
  const area = container.getBoundingClientRect();
  const stage = { ...centreOf(area), radius: 0.35 * Math.min(area.width, area.height) };
  const cards = Array.from(cardElements, (element) => ({
    element,
    box: element.getBoundingClientRect(),
    depth: Number(getComputedStyle(element).zIndex) || 0,
  })).sort((a, b) => b.depth - a.depth || a.box.left - b.box.left);

  const duration = SECONDS * 1000;
  const animations = cards.flatMap(({ element, box }, index) => {
    // Kept apart from the flight, which these properties would take off the compositor.
    const lifted = { visibility: "visible", zIndex: LAYER + cards.length - index };
    return [
      element.animate([lifted, lifted], duration),
      element.animate(flight(box, index / cards.length, stage), duration),
    ];
  });
  const confetti = throwConfetti(stage);

  const skip = () => {
    for (const animation of animations) animation.cancel();
    confetti.remove();
  };
  return { finished: Promise.allSettled(animations.map(({ finished }) => finished)).then(skip), skip };
}

/**
 * @param {DOMRect} box Where the card lies.
 * @param {number} place Its place in the procession, from 0 to 1.
 * @param {Stage} stage
 * @returns {Keyframe[]}
 */
function flight(box, place, stage) {
  const rest = { ...centreOf(box), turn: 0, scale: 1 };
  const scale = Math.min(1, (0.55 * stage.radius) / box.height);
  const leaves = mix(ACTS.leave.from, ACTS.leave.to, place);
  const returns = mix(ACTS.home.to, ACTS.home.from, place);
  const dancing = (/** @type {number} */ time) => dance(place, time, stage, scale);
  // The card turns the short way into the dance, and the short way out.
  const upright = (/** @type {number} */ time) => ({
    ...rest,
    turn: TAU * Math.round(dancing(time).turn / TAU),
  });
  const [start, end] = [upright(leaves + FLIGHT), upright(returns)];

  return Array.from({ length: KEYFRAMES + 1 }, (_, frame) => {
    const time = (SECONDS * frame) / KEYFRAMES;
    const out = blend(start, dancing(time), eased(time, { from: leaves, to: leaves + FLIGHT }));
    const { x, y, turn, scale } = blend(out, end, eased(time, { from: returns, to: returns + FLIGHT }));
    return { transform: `translate(${x - rest.x}px, ${y - rest.y}px) rotate(${turn}rad) scale(${scale})` };
  });
}

/**
 * Where a card is in the wheel, the heart, or between the two.
 * @param {number} place
 * @param {number} time
 * @param {Stage} stage
 * @param {number} scale The card's size in the wheel.
 * @returns {Pose}
 */
function dance(place, time, stage, scale) {
  // The wheel slows to a stop as the heart forms, with its seam at the heart's point.
  const toGo = Math.max(0, 1 - time / ACTS.heart.to);
  const angle = Math.PI - TAU * (place + 1.1 * toGo ** 1.6);
  const wheel = { x: Math.sin(angle), y: -Math.cos(angle), turn: angle, scale };
  // The curve lingers at its two points, so cards are eased away from them.
  const heart = { ...onHeart(angle + 0.3 * Math.sin(2 * angle)), turn: angle, scale: 0.72 * scale };
  const pose = blend(wheel, heart, eased(time, ACTS.heart));
  const reach = stage.radius * (1 + 0.1 * Math.sin(Math.PI * eased(time, ACTS.beat)));
  return { ...pose, x: stage.x + reach * pose.x, y: stage.y + reach * pose.y };
}

/**
 * The well-known heart curve, about as large as the unit circle.
 * @param {number} angle Clockwise from the top.
 */
function onHeart(angle) {
  const wave = (/** @type {number} */ times) => Math.cos(times * angle);
  return {
    x: 1.1 * Math.sin(angle) ** 3,
    y: -(13 * wave(1) - 5 * wave(2) - 2 * wave(3) - wave(4) + 2.5) / 14.5,
  };
}

/**
 * @param {Stage} stage
 * @returns {HTMLElement} The layer that holds the confetti.
 */
function throwConfetti(stage) {
  const layer = document.createElement("div");
  layer.className = "confetti";
  layer.ariaHidden = "true";
  document.body.append(layer);
  const delay = mix(ACTS.beat.from, ACTS.beat.to, 0.3);
  for (let index = 0; index < CONFETTI; index++) {
    const piece = layer.appendChild(document.createElement("i"));
    piece.style.background = CONFETTI_COLOURS[index % CONFETTI_COLOURS.length] ?? "";
    const direction = TAU * Math.random();
    const reach = stage.radius * mix(0.5, 2.6, Math.random());
    const spin = mix(-3, 3, Math.random());
    const frames = Array.from({ length: 17 }, (_, frame) => {
      const share = frame / 16;
      const distance = reach * (1 - (1 - share) ** 4);
      const x = stage.x + distance * Math.cos(direction);
      const y = stage.y + distance * Math.sin(direction) + stage.radius * share ** 2;
      const flutter = `rotate(${spin * share}turn) scaleY(${Math.cos(index + 12 * share)})`;
      return { transform: `translate(${x}px, ${y}px) ${flutter}`, opacity: Math.min(1, 4 * (1 - share)) };
    });
    piece.animate(frames, { delay: delay * 1000, duration: (SECONDS - delay) * 1000 });
  }
  return layer;
}

/** @param {DOMRect} box */
function centreOf(box) {
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}

/**
 * How far through an act the time is, from 0 to 1, slow at both ends.
 * @param {number} time
 * @param {{ from: number, to: number }} act
 */
function eased(time, { from, to }) {
  const share = Math.min(1, Math.max(0, (time - from) / (to - from)));
  return share * share * (3 - 2 * share);
}

/** @type {(from: number, to: number, share: number) => number} */
const mix = (from, to, share) => from + (to - from) * share;

/** @type {(from: Pose, to: Pose, share: number) => Pose} */
const blend = (from, to, share) => ({
  x: mix(from.x, to.x, share),
  y: mix(from.y, to.y, share),
  turn: mix(from.turn, to.turn, share),
  scale: mix(from.scale, to.scale, share),
});
