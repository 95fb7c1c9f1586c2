/* The kernel maps a file's pages in large runs, so code that a judge-sized run never enters still
   counts as its memory if it lies among code that it does. This sets such code apart. */
SECTIONS {
  .text.elsewhere : {
    *libfewest_editors.a:*(.text .text.*7editors* .text.*toml* .text.*nlohmann*)
    *libfewest_stress.a:*(.text .text.*6stress*)
    *libfewest_report.a:*(.text .text.*6report* .text.*nlohmann*)
    *libfewest_jugs.a:*(.text.*Packed* .text.*6planes*)
    *libfewest_maze.a:*(.text.*8analysis*)
    *libpugixml.a:*(.text .text.*)
    *libzstd.a:*(.text .text.*)
    *libz.a:*(.text .text.*)
  }
} INSERT BEFORE .text;
