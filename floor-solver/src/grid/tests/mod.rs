mod geometry;
mod pixels;
mod world;
