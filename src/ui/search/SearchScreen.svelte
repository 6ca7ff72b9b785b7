<h1>Search a video</h1>
