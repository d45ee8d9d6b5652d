// Hosts the homework form in Streamlit, which may call the default export more than once.
import { mountHomeworkForm } from "../../lessons/web/homework.js";

/** @param {{data: any, parentElement: any}} component */
export default function ({ data, parentElement: host }) {
  host.homeworkForm ??= mountHomeworkForm(host, data);
}
