<case title="An NVRTC kernel stops, and its source can be shown">
  <origin>https://github.com/NVIDIA/cuda-python/issues/2385</origin>
  <needs flags="debug"/>
  <build device-code="runtime" libraries="nvrtc cuda"/>
  <stop at="doubled" thread="3">
    <kernel name="walk" grid="1" block="32"/>
    <backtrace>
      <frame function="walk" at="doubled"/>
    </backtrace>
    <value of="first" is="44"/>
    <steps>
      <next to="added"><value of="second" is="88"/></next>
      <next to="stored"><value of="third" is="132"/></next>
    </steps>
  </stop>
  <output is="compile=0"/>
  <output is="status=0"/>
  <output is="result=220"/>
</case>
