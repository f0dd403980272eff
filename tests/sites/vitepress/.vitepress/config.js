export default {
  title: "Larder",
  base: "/docs/",
  srcDir: "pages",
  cleanUrls: true,
  head: [["script", { type: "module", src: "/docs/gistmark/widget.js" }]],
  themeConfig: {
    sidebar: [
      { text: "Expiry and eviction", link: "/guide/expiry" },
      { text: "Replication", link: "/guide/replication" },
    ],
  },
};
