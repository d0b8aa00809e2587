// The same small app in React and in Vue, as a user would write it with strict types.
// It shows Milk Churns, counts the moves, feeds its progress back, reports the finish,
// and has a button for a harder grade.
import config from "../../../deno.json" with { type: "json" };
import { exampleIn } from "../../browser/_manual.ts";

/** The newest TypeScript that the checks use. */
export const TYPESCRIPT = "typescript@7.1.2";
const VITE = "vite@8.4.6";

export const SEED = "fete";

export interface App {
  /** What it installs, besides this package. */
  readonly packages: readonly string[];
  /** Its type checker's command. */
  readonly checker: string;
  /** The tags that its imports define. */
  readonly tags: readonly string[];
  /** A program for Node that prints the tag as a server renders it. */
  readonly serverRendering: string;
  readonly files: Readonly<Record<string, string>>;
}

function page(entry: string): string {
  return `<!doctype html>
    <link rel="icon" href="data:,">
    <div id="app"></div>
    <script type="module" src="${entry}"></script>`;
}

/** With no `skipLibCheck`, so the package's types must do without the other framework. */
function tsconfig(more: object = {}): string {
  const compilerOptions = {
    strict: true,
    exactOptionalPropertyTypes: true,
    noEmit: true,
    target: "es2022",
    module: "esnext",
    moduleResolution: "bundler",
    jsx: "react-jsx",
    types: [],
  };
  return JSON.stringify({ compilerOptions, include: ["src"], ...more });
}

export const REACT: App = {
  packages: [
    "react@19.3.1",
    "react-dom@19.3.1",
    "@types/react@19.3.4",
    "@types/react-dom@19.3.0",
    TYPESCRIPT,
    VITE,
  ],
  checker: "tsc",
  tags: ["milk-churns"],
  serverRendering: `
    import "${config.name}/elements/milk-churns";
    import { createElement } from "react";
    import { renderToString } from "react-dom/server";
    console.log(renderToString(createElement("milk-churns", { grade: 2 })));`,
  files: {
    "index.html": page("src/main.tsx"),
    "tsconfig.json": tsconfig(),
    "src/main.tsx": `
      import "${config.name}/elements/milk-churns";
      import { StrictMode, useRef, useState } from "react";
      import { createRoot, hydrateRoot } from "react-dom/client";
      import { Puzzle } from "./Puzzle";

      function App() {
        const game = useRef<HTMLElementTagNameMap["milk-churns"]>(null);
        const [grade, setGrade] = useState(1);
        const [pours, setPours] = useState(0);
        const [code, setCode] = useState("");
        const [progress, setProgress] = useState<string | null>(null);
        return <>
          <button id="play" onClick={() => game.current?.focus()}>Play</button>
          <button id="harder" onClick={() => setGrade(grade + 1)}>Harder</button>
          <milk-churns ref={game} className="game" seed="${SEED}" grade={grade}
            time-zone="Europe/London" readonly={false} words={{ slateAmount: ({ pints }) => pints.toFixed() }}
            onfete-move={({ detail }) => setPours(detail.state.pours)}
            profile="ann" progress={progress}
            onfete-status={({ detail }) => setProgress(detail.progress)}
            onfete-reveal={({ detail }) => setCode(detail.code)} />
          <output>{pours} pours: {code}</output>
        </>;
      }
      const root = document.getElementById("app")!;
      if (!root.hasChildNodes()) createRoot(root).render(<StrictMode><App /></StrictMode>);
      else hydrateRoot(root, <Puzzle send={(code) => document.title += code} />);`,
    "src/Puzzle.tsx": exampleIn("docs/installing.md", "tsx", "React"),
    "hydrated.jsx": `
      import { renderToString } from "react-dom/server";
      import { Puzzle } from "./src/Puzzle";
      console.log(renderToString(<Puzzle />));`,
    "src/mistakes.tsx": `
      // @ts-expect-error: a grade is a number.
      <milk-churns grade="hard" />;
      // @ts-expect-error: there is no such attribute.
      <milk-churns level={3} />;
      // @ts-expect-error: this is another game's word.
      <milk-churns words={{ throwButton: "Lancer" }} />;
      // @ts-expect-error: this is another game's field.
      <milk-churns onfete-move={({ detail }) => detail.state.breeze} />;
      export {};`,
  },
};

export const VUE: App = {
  packages: [
    "vue@3.5.48",
    VITE,
    "vue-tsc@3.4.4",
    "@vitejs/plugin-vue@6.1.2",
    // vue-tsc needs the compiler's JavaScript API.
    "typescript@6.0.3",
  ],
  checker: "vue-tsc",
  tags: ["milk-churns", "mill-race", "cheese-rolling", "coconut-shy"],
  serverRendering: `
    import "${config.name}/elements";
    import { h } from "vue";
    import { renderToString } from "vue/server-renderer";
    console.log(await renderToString(h("milk-churns", { grade: 2 })));`,
  files: {
    "index.html": page("src/main.ts"),
    "tsconfig.json": tsconfig({
      vueCompilerOptions: { strictTemplates: true },
    }),
    "vite.config.js": `
      import vue from "@vitejs/plugin-vue";
      const isCustomElement = (tag) => tag === "milk-churns";
      export default { plugins: [vue({ template: { compilerOptions: { isCustomElement } } })] };`,
    "src/main.ts": `
      import "${config.name}/elements";
      import { createApp } from "vue";
      import App from "./App.vue";
      createApp(App).mount("#app");`,
    "src/App.vue": `
      <script setup lang="ts">
      import { ref, useTemplateRef } from "vue";
      const game = useTemplateRef("game");
      const grade = ref(1);
      const pours = ref(0);
      const code = ref("");
      const progress = ref<string | null>(null);
      </script>
      <template>
        <button id="play" @click="game?.focus()">Play</button>
        <button id="harder" @click="grade++">Harder</button>
        <milk-churns ref="game" class="game" seed="${SEED}" :grade="grade"
          time-zone="Europe/London" :readonly="false"
          @fete-move="({ detail }) => pours = detail.state.pours"
          profile="ann" :progress="progress"
          @fete-status="progress = $event.detail.progress"
          @fete-reveal="code = $event.detail.code" />
        <output>{{ pours }} pours: {{ code }}</output>
      </template>`,
    "src/Mistakes.vue": `
      <script setup lang="ts"></script>
      <template>
        <!-- @vue-expect-error: a grade is a number. -->
        <milk-churns grade="hard" />
        <!-- @vue-expect-error: there is no such attribute. -->
        <milk-churns :level="3" />
        <milk-churns :words="{ slateAmount: ({ pints }) => pints.toFixed() }" />
        <!-- @vue-expect-error: this is another game's word. -->
        <milk-churns :words="{ throwButton: 'Lancer' }" />
        <!-- @vue-expect-error: this is another game's field. -->
        <milk-churns @fete-move="({ detail }) => detail.state.breeze" />
      </template>`,
  },
};
