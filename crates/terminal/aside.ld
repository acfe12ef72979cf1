/* Puts the code that an ordinary game never runs after all the rest.
 *
 * Linux loads a program's code in pieces of 64 KiB or more. Left where it falls, the code for rooms
 * and bots lies in nearly every piece, and counts toward every player's memory. Each pattern matches
 * the functions of a crate or a module. One that no longer matches costs memory and nothing else. */
SECTIONS {
    .text.aside : {
        /* The patterns below would catch these, which every launch runs. */
        *(.text.*drop_in_place* .text.*short_backtrace* .text.*7Network* .text.*7Hosting*)
        *(.text.*6Lineup4join* .text.*play_together* .text.*5Rival3new* .text.*8Strength2id*)

        /* Rooms */
        *(.text.*tanchi_net* .text.*tanchi_room* .text.*together* .text.*qrcodegen* .text.*future*)
        *(.text.*tokio* .text.*hyper* .text.*http* .text.*tungstenite* .text.*3mio* .text.*3std3net*)
        /* Bots, and the commands that have no screen */
        *(.text.*tanchi_bots* .text.*ureq* .text.*indicatif* .text.*_ZN7console* .text.*mpmc4zero*)
        *(.text.*commands5level* .text.*commands5batch* .text.*commands3sim* .text.*commands5rooms*)
        *(.text.*print_json* .text.*10unattended* .text.*tournament* .text.*5solve* .text.*backup*)
        *(.text.*clap_builder6output*)
        /* The editor, puzzles, rivals and level files */
        *(.text.*editing* .text.*puzzling* .text.*pilot5rival* .text.*pilot8explorer*)
        *(.text.*levels6native* .text.*levels6sketch* .text.*encoding_rs* .text.*chardetng*)
        /* Links, long sorts, and what explains a crash */
        *(.text.*_ZN11miniz_oxide* .text.*store4link* .text.*4sort6stable*)
        *(.text.*backtrace_rs* .text.*core..fmt..Debug*)
    }
} INSERT AFTER .text;
