"""The worksheet screen: the choices, and a preview that follows them."""
