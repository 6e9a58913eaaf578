// What a page that shows this one in a frame may ask for, by attributes of the root element.

const { dataset: wishes } = document.documentElement;
const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;

export const embedding = {
  /** The page around has the title, and needs the wheel and the finger for its own scrolling. */
  isEmbedded: "embedded" in wishes,
  playsAtOnce: "autoplay" in wishes && !isCalm,
  opensAtEnd: "atEnd" in wishes || ("autoplay" in wishes && isCalm),
  asksAtOnce: "turn" in wishes,
};
