// What a link asks of the static course. It follows `find` in place.py, which does this for the app.

const OWN_FIELDS = ["v", "lesson", "step", "present"];

/** @param {string} query @param {RegExp} foreign matches the names of fields that are not ours */
export function readLink(query, foreign) {
  const fields = Object.fromEntries(new URLSearchParams(query));
  const lesson = fields.lesson?.trim().toLowerCase() || "all";
  return {
    file: `${lesson}-${lesson === "all" ? 1 : (fields.step ?? 1)}`,
    presenting: !["0", ""].includes(fields.present ?? ""),
    asked: Object.entries(fields).filter(([name]) => !OWN_FIELDS.includes(name) && !foreign.test(name)),
  };
}

/**
 * The controls' values. A field that doesn't fit is named in `complaints`, and costs the others nothing.
 * @param {[string, string][]} asked
 * @param {Record<string, string>} start
 * @param {Record<string, string>[]} settings every setting that the step offers
 */
export function chooseValues(asked, start, settings) {
  const values = { ...start };
  const complaints = [];
  for (const [name, text] of asked) {
    const offered = [...new Set(settings.map((setting) => setting[name]))];
    const found = offered.find((each) => each === text.trim().toLowerCase() || (text.trim() && Number(each) === Number(text)));
    if (!Object.hasOwn(start, name)) complaints.push(`This step has no control '${name}'.`);
    else if (found === undefined) complaints.push(`In this step ${name} must be one of ${offered.join("; ")}, not '${text}'.`);
    else values[name] = found;
  }
  return { values, complaints };
}
