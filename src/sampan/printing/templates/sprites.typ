// Each emblem on a page of its own, a point to a pixel, with room for an outline.
#set page(width: 32pt, height: 32pt, margin: 1pt)
#for svg in json("job.json") { page(image(bytes(svg), width: 30pt)) }
