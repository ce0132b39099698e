// Tells the server which day of a calendar was clicked.
export default function ({ setTriggerValue }) {
  const listening = new AbortController();
  const clicked = ({ target }) => {
    const day = target.closest?.(".hl-day")?.dataset.day;
    if (day) setTriggerValue("day", day);
  };
  document.addEventListener("click", clicked, { signal: listening.signal });
  window.horalensPicking?.abort();
  window.horalensPicking = listening;
  return () => listening.abort();
}
