// Stopwatches that run inside the page, so that talking to the browser adds nothing to the times.

/** The run on screen, in the product or in the baseline. */
function runOnScreen() {
  const player = /** @type {HTMLElement | null} */ (document.querySelector("[data-testid=player]"));
  return player ? player.dataset.run : /** @type {any} */ (document.querySelector(".js-plotly-plot"))?._fullLayout?.meta;
}

/** Whether the server's progress bar is in view, or the line along the top has grown to a tenth of the page. */
function showsProgress() {
  const line = getComputedStyle(document.querySelector(".stApp") ?? document.body, "::before");
  return Boolean(document.querySelector("[role=progressbar]")) || parseFloat(line.scale) > 0.1;
}

/** Milliseconds from the next `eventName` until another run has been painted. @param {string} eventName */
function timeNextChange(eventName) {
  const before = runOnScreen();
  Object.assign(window, { sawProgress: false });
  return new Promise((resolve) => {
    addEventListener(eventName, ({ timeStamp }) => {
      const look = () => {
        if (performance.now() - timeStamp > 100 && showsProgress()) Object.assign(window, { sawProgress: true });
        if ([before, undefined].includes(runOnScreen())) requestAnimationFrame(look);
        else setTimeout(() => resolve(performance.now() - timeStamp)); // a timer set in a frame fires after its paint
      };
      requestAnimationFrame(look);
    }, { capture: true, once: true });
  });
}

/** New pictures a second while playing from the start. @param {number} seconds */
async function frameRate(seconds) {
  let pictures = 0;
  const start = performance.now();
  const chart = /** @type {any} */ (document.querySelector("[data-testid=stPlotlyChart] .js-plotly-plot"));
  if (chart) {
    let end = start;
    chart.on("plotly_animatingframe", () => {
      pictures += 1;
      end = performance.now();
    });
    const options = { frame: { duration: 0, redraw: true }, transition: { duration: 0 } };
    await Promise.race([Plotly.animate(chart, null, options), new Promise((done) => setTimeout(done, 1000 * seconds))]);
    return pictures / ((end - start) / 1000);
  }
  while (performance.now() - start < 1000 * seconds && document.querySelector("[aria-label=Pause]")) {
    await new Promise(requestAnimationFrame); // the player draws once in each
    pictures += 1;
  }
  return pictures / ((performance.now() - start) / 1000);
}

/** Counts the runs that are painted from now on, and returns a function that gives their number a second. */
function countPictures() {
  const start = performance.now();
  let [pictures, last] = [0, runOnScreen()];
  const look = () => {
    if (runOnScreen() !== last) [pictures, last] = [pictures + 1, runOnScreen()];
    requestAnimationFrame(look);
  };
  look();
  return () => pictures / ((performance.now() - start) / 1000);
}

Object.assign(window, { countPictures, runOnScreen, timeNextChange, frameRate });
