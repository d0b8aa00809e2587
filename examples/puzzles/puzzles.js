// A newspaper's puzzles page. It keeps no results of its own: `FeteProfile` has them all.
const TIME_ZONE = "Europe/London";
const DAYS_SHOWN = 30;
const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
const MARKS = { perfect: "●", won: "●", lost: "○" };

const find = (selector) => document.querySelector(selector);
const games = [...document.querySelectorAll("section > :first-child")];
const dayButtons = Array.from({ length: DAYS_SHOWN }, () => {
  const button = document.createElement("button");
  button.addEventListener("click", () => openDay(button.value));
  find("#days").appendChild(document.createElement("li")).append(button);
  return button;
});

let profile;

/** A real site has the reader's ID from its own sign-in. This one keeps a name in the address. */
function followReader() {
  const name = new URLSearchParams(location.hash.slice(1)).get("reader");
  profile?.removeEventListener("change", draw);
  profile = new FeteProfile(name);
  profile.addEventListener("change", draw);
  for (const game of games) game.profile = name;
  find("#reader").textContent = name;
  find("#signed-in").hidden = !name;
  find("#sign-in").hidden = Boolean(name);
  draw();
}

function openDay(date) {
  const day = date === profile.today(TIME_ZONE).day ? "today" : date;
  for (const game of games) {
    Object.assign(game, { day, seed: null, grade: null });
  }
}

function draw() {
  const { day, endsAt, streak, bestStreak } = profile.today(TIME_ZONE);
  const minutes = Math.ceil((endsAt - Date.now()) / MINUTE_MS);
  find("#streak").textContent = streak;
  find("#best").textContent = bestStreak;
  find("#next").textContent = `${Math.floor(minutes / 60)} h ${
    minutes % 60
  } min`;

  const finished = profile.puzzles().filter(({ result }) => result);
  for (const [index, button] of dayButtons.entries()) {
    const date = new Date(Date.parse(day) - (DAYS_SHOWN - 1 - index) * DAY_MS);
    button.value = date.toISOString().slice(0, 10);
    const marks = finished.filter(({ day }) => day === button.value)
      .map(({ result }) => MARKS[result.verdict]);
    const name = date.toLocaleDateString("en-GB", {
      dateStyle: "long",
      timeZone: "UTC",
    });
    button.textContent = date.getUTCDate();
    button.dataset.marks = marks.join("");
    button.ariaLabel = `${name}: ${marks.length} finished`;
    button.ariaCurrent = games.some(({ status }) =>
      status?.day === button.value
    );
  }
}

for (const game of games) {
  game.timeZone = TIME_ZONE;
  game.nextElementSibling.addEventListener("click", () => {
    const seed = Math.random().toString(36).slice(2);
    Object.assign(game, { day: null, seed, grade: game.status.grade });
    game.focus();
  });
}

find("#sign-in").addEventListener("submit", (event) => {
  event.preventDefault();
  const reader = event.target.elements.reader.value.trim();
  const texts = new FeteProfile().puzzles().map(({ progress }) => progress);
  new FeteProfile(reader).merge(texts);
  location.hash = new URLSearchParams({ reader });
});

find("#sign-out").addEventListener("click", () => location.hash = "guest");

find("#erase").addEventListener("click", () => {
  if (!confirm("Erase all of your games from this browser?")) return;
  profile.erase();
  // Otherwise what they played before signing in would come back at the next sign-in.
  new FeteProfile().erase();
});

followReader();
addEventListener("hashchange", followReader);
// A puzzle that opens can change which day is current, though nothing is stored.
addEventListener("fete-status", draw);
setInterval(draw, MINUTE_MS / 4);
