// Makes <pop-star> known to React's JSX and to Vue's templates. TypeScript skips an addition to a
// module that is not installed, so a project needs neither. The build copies this file as it is.
import type { PopStarElement } from "./element.ts";
import type { PopStarEvents } from "./events.ts";

interface PopStarAttributes {
  mode?: "classic" | "daily" | "free" | "journey" | "puzzle" | "rise" | "pack";
  seed?: string;
  board?: string | readonly string[];
  rules?: "popstar" | "samegame";
  date?: string;
  level?: number | `${number}`;
  pack?: PopStarElement["pack"];
  grade?: number | `${number}`;
  pace?: "calm" | "rush";
  goal?: "clear" | number | `${number}`;
  lang?: string;
  muted?: boolean;
  paused?: boolean;
  theme?: "night" | "day" | "contrast" | "auto";
  controls?: string | readonly string[];
  storage?: "none" | "host";
  "storage-key"?: string;
  storageKey?: string;
  "share-url"?: string;
  shareUrl?: string;
}

type Listener<Name extends keyof PopStarEvents> = (event: CustomEvent<PopStarEvents[Name]>) => void;

/** React 19 takes the rest of such a name, as it is written, for the event's. */
type ReactListeners = { [Name in keyof PopStarEvents as `on${Name}`]?: Listener<Name> };
type VueListeners = { [Name in keyof PopStarEvents as `on${Capitalize<Name>}`]?: Listener<Name> };

// biome-ignore-start lint/suspicious/noTsIgnore: there is an error only without the framework.
// @ts-ignore
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore
      "pop-star": DetailedHTMLProps<HTMLAttributes<PopStarElement>, PopStarElement> &
        PopStarAttributes &
        ReactListeners & { class?: string };
    }
  }
}

// @ts-ignore
type VueOwnProps = import("vue").HTMLAttributes & import("vue").PublicProps;

// @ts-ignore
declare module "vue" {
  interface GlobalComponents {
    "pop-star": new () => PopStarElement & {
      $props: Omit<VueOwnProps, keyof VueListeners> & PopStarAttributes & VueListeners;
    };
  }
}
// biome-ignore-end lint/suspicious/noTsIgnore: as above.
