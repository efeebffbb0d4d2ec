<case title="Host frames above and below a kernel keep their own lines and variables">
  <stop at="divided" on="host" needs-gpu="no">
    <backtrace>
      <frame function="blocks_for" at="divided"/>
      <frame function="clear_rows" at="planned"/>
      <frame function="main" at="cleared"/>
    </backtrace>
    <value of="count" is="74"/>
    <value of="count" frame="1" is="70"/>
    <value of="count" frame="2" is="7"/>
    <value of="blocks" is="3"/>
    <value of="rows" frame="1" is="7"/>
    <arguments is="count width"/>
    <arguments frame="1" is="out rows"/>
    <locals frame="1" is="count blocks"/>
    <steps>
      <finish to="planned launched" returns="3"/>
    </steps>
  </stop>
  <output is="blocks=3" needs-gpu="no"/>
  <output is="status=0"/>
</case>
