// An example of the manual that the reader can run and edit.
import { useData, withBase } from "vitepress";
import { defineComponent, h, ref } from "vue";
import { examplePage } from "./example-page.js";

export const LiveExample = defineComponent(
  (props: { language: string; source: string }, { slots }) => {
    const { isDark } = useData();
    const source = ref(decodeURIComponent(props.source));
    const running = ref<{ source: string; count: number }>();
    const run = () => {
      running.value = { source: source.value, count: (running.value?.count ?? 0) + 1 };
    };

    const editor = () =>
      h("textarea", {
        "aria-label": "The example's code",
        spellcheck: false,
        rows: source.value.split("\n").length,
        value: source.value,
        onInput: (event: Event) => {
          source.value = (event.target as HTMLTextAreaElement).value;
        },
      });
    const frame = ({ source, count }: { source: string; count: number }) =>
      h("iframe", {
        key: count,
        title: "What the example gives",
        srcdoc: examplePage(source, { language: props.language, folder: withBase("/package/"), isDark: isDark.value }),
        onLoad: (event: Event) => fitToContent(event.target as HTMLIFrameElement),
      });

    return () =>
      h("div", { class: "live-example" }, [
        running.value ? editor() : slots.default?.(),
        h("button", { type: "button", onClick: run }, running.value ? "Run again" : "Run and edit"),
        running.value && frame(running.value),
      ]);
  },
  { props: ["language", "source"] },
);

function fitToContent(frame: HTMLIFrameElement): void {
  const page = frame.contentDocument?.documentElement;
  if (page) new ResizeObserver(() => frame.style.setProperty("height", `${page.offsetHeight + 2}px`)).observe(page);
}
