"""The mistakes that have names: in writing equations, and in solving them."""
