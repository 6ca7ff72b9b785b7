<h1>Take the test</h1>
