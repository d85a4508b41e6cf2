#!/usr/bin/env python3
"""seeds.py READER FOLDER: writes inputs for the fuzzer to start from, mostly made from the saved documents."""

import base64
import json
import struct
import sys
import zlib
from pathlib import Path


def leaves(key, value):
    """Every dotted key of a slide's values, whole and in its parts."""
    yield key, value
    parts = value.items() if isinstance(value, dict) else enumerate(value[:1]) if isinstance(value, list) else []
    for name, part in parts:
        yield from leaves(f"{key}.{name}", part)


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def pictures(document):
    state = base64.b64encode(document)
    yield b'<svg><metadata><document xmlns="urn:barylab:document">' + state + b"</document></metadata></svg>"
    yield (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", 1, 1, 8, 0, 0, 0, 0)) +
           chunk(b"tEXt", b"Barylab\0" + state) + chunk(b"IDAT", zlib.compress(b"\0\0")) + chunk(b"IEND", b""))


decks = [json.loads(path.read_bytes()) for path in sorted(Path(__file__).parent.parent.glob("documents/*"))]
documents = [json.dumps(deck, separators=(",", ":")).encode() for deck in decks]
triangle = b"0 0 0\n1 0 0\n0 1 0\n"
ply = (b"element vertex 3\nproperty float x\nproperty float y\nproperty float z\n"
       b"element face 1\nproperty list uchar int vertex_indices\nend_header\n")
seeds = {
    "document": documents,
    "picture": [picture for document in sorted(documents, key=len)[:3] for picture in pictures(document)],
    "values": [f"{slide['lesson']}\n{key}={json.dumps(value)}".encode() for deck in decks for slide in deck["slides"]
               for item in slide["values"].items() for key, value in leaves(*item)],
    "answer": [text.encode() for text in ["(3/8, .38, 1e-2)", "［１；−２．５］", "1 / 2 3"]],
    "model": [b"mtllib a.mtl\nv 0 0 0\nv 1,5 0 0\nv 0 1 0\nvt 0 0\nvn 0 0 1\nusemtl a\nf 1/1/1 2/1/1 -1/1/1 # c\n",
              b"newmtl a\nKd 1 0 0\nNs 8\nmap_Kd a.png\n",
              b"ply\nformat ascii 1.0\n" + ply + triangle + b"3 0 1 2\n",
              b"ply\nformat binary_little_endian 1.0\n" + ply + bytes(36) + struct.pack("<B3i", 3, 0, 1, 2),
              b"solid a\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\nendloop\nendfacet\nendsolid\n",
              b"solid".ljust(80) + struct.pack("<I", 1) + bytes(50)],
}[sys.argv[1]]
folder = Path(sys.argv[2])
folder.mkdir(parents=True)
for number, seed in enumerate(seeds):
    (folder / str(number)).write_bytes(seed)
