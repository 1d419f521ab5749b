"""A map's picture once its art is there."""

from fernstern.views.drawing.art.cache import studio


def with_art(view):
    artwork = view.renderer.artwork
    with studio().waiting():
        artwork.collect()
        view.grab()
        artwork.order()
        artwork.collect()
    return view.grab().toImage()
