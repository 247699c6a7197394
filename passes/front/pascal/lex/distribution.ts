import { words } from "../../../../languages/kit/words.ts";

const units = new Set(
  words(`
    avl_tree base64 blowfish bufstream character charset clocale convutils cpu crc csvdocument csvreadwrite db dl dom
    dynlibs eventlog fmtbcd fpcunit fpexprpars fphttpclient fpimage fpjson fptimer garrayutils gdeque getopts ghashmap
    ghashset gmap gpriorityqueue gqueue graph gset gstack gutil gvector heaptrc httpdefs inifiles initc ipc jsonparser
    jsonscanner keyboard linux macpas matrix md5 mouse ncurses nullable objects openssl
    opensslsockets pipes ports printer process ptcgraph regexpr registry rtti sha1 sockets sqldb sqlite3conn ssockets
    stdconvs streamio syscall testregistry ucomplex unicodedata unixutil uriparser varutils video widestrutils wincrt
    windows xmlread xmlwrite zipper zstream`),
);

/** Whether fpc comes with this unit: a program that uses one is valid Pascal, even though we lack it. */
export const comesWithFpc = (name: string): boolean =>
  units.has(name.toLowerCase()) || /^(generics\.|system\.|cp\d)/i.test(name);
