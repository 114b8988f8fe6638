// Each emblem on a page of its own, a point to a pixel, with room for an outline.
#set page(width: 32pt, height: 32pt, margin: 1pt)
#for face in json("job.json").faces { page(image(bytes(face.emblem), width: 30pt)) }
