mod audio_queue;
mod input;
mod pacer;
mod player;
