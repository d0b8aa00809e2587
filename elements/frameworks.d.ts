// Declares the tags for React's JSX and Vue's templates. The npm package's types include this file.
// A project need have neither framework, so each mention of one ignores its absence.
// @ts-ignore: React may not be installed.
import type { DetailedHTMLProps, HTMLAttributes as ReactProps } from "react";
// @ts-ignore: Vue may not be installed.
import type { HTMLAttributes as VueProps, PublicProps } from "vue";
import type { FeteAttributes, FeteEventMap, FeteTagNameMap } from "./types.ts";

type Tag = keyof FeteTagNameMap;

/** The attributes as markup has them, where a grade may also be text. */
type Attributes =
  & {
    [Name in Exclude<keyof FeteAttributes, "grade">]?:
      | FeteAttributes[Name]
      | undefined;
  }
  & {
    "grade"?: number | `${number}` | null | undefined;
    "time-zone"?: string | null | undefined;
  };

/** Both frameworks set `words` as a property. */
type WordsOf<Name extends Tag> = {
  words?: FeteTagNameMap[Name]["words"] | undefined;
};

type StateOf<Name extends Tag> = NonNullable<FeteTagNameMap[Name]["state"]>;

type EventOf<Name extends Tag> = Extract<
  ReturnType<FeteTagNameMap[Name]["play"]>,
  { ok: true }
>["events"][number];

/** A handler for one event of one tag, with that game's own types. */
type Handler<Name extends Tag, Type extends keyof FeteEventMap> = (
  event: FeteEventMap<StateOf<Name>, EventOf<Name>>[Type],
) => unknown;

/** React listens for an event by its exact name: `onfete-finish`. */
type ReactTags = {
  [Name in Tag]:
    & DetailedHTMLProps<ReactProps<FeteTagNameMap[Name]>, FeteTagNameMap[Name]>
    & Attributes
    & WordsOf<Name>
    & {
      [Type in keyof FeteEventMap as `on${Type}`]?:
        | Handler<Name, Type>
        | undefined;
    };
};

/** Vue checks a tag as it does a component, and takes `@fete-finish` as `onFeteFinish`. */
type VueTags = {
  [Name in Tag]: new () => FeteTagNameMap[Name] & {
    $props: VueProps & PublicProps & Attributes & WordsOf<Name> & {
      onFeteMove?: Handler<Name, "fete-move">;
      onFeteFinish?: Handler<Name, "fete-finish">;
      onFeteReveal?: Handler<Name, "fete-reveal">;
      onFeteStatus?: Handler<Name, "fete-status">;
      onFeteError?: Handler<Name, "fete-error">;
    };
  };
};

// @ts-ignore: React may be installed without its types.
declare module "react" {
  namespace JSX {
    interface IntrinsicElements extends ReactTags {}
  }
}

// @ts-ignore: Vue may not be installed.
declare module "vue" {
  interface GlobalComponents extends VueTags {}
}
