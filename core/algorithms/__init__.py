"""Array algorithms shared by the problems, the lessons and the drawings. None recurses."""
